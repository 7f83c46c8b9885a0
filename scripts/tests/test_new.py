"""new.py, and the loop that it starts."""

import re
from unittest import TestCase, mock

from project.console import Failure
from project.metadata import KEYS
from starting import crate_names
from starting.new_crate import with_member
from tests.sandbox import PACKAGE, SandboxTest, printing, rust_version

# The real starter may have been changed by its user, so these tests have their own.
STARTER = '// 내 틀\r\nfn main() { print!("{}", common::one()); }\r\n'
FULL_DISK = """
from pathlib import Path

def write_bytes(path, data, write=Path.write_bytes):
    # For the crate `early`, the disk fills up at a sample. For any other, at the root manifest.
    if path.match("early/samples/1.out") or b"members" in data:
        write(path, data[:20])
        raise OSError("the disk is full")
    return write(path, data)

Path.write_bytes = write_bytes
"""


class NewTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.list_members('["common", "demo"]')
        self.write({"scripts/starter.rs": STARTER})

    def files(self):
        paths = [path for path in self.root.rglob("*") if self.root / "target" not in path.parents]
        return {path: path.is_file() and path.read_bytes() for path in paths}

    def test_a_number_is_a_baekjoon_problem(self):
        steps = self.script("new", "1753").out
        self.assertRegex(steps, r"p1753.samples.1\.in\n.*1\.out\n.*p1753.src.main\.rs\n")
        self.assertRegex(steps, r' ".*bundle\.py" p1753 --copy\n\Z')
        self.assertEqual((self.root / "p1753/src/main.rs").read_bytes(), STARTER.encode())
        self.write({"p1753/samples/1.out": "1"})
        self.assertIn("submit to Baekjoon 1753", self.script("bundle", "1753").out)
        self.assertEqual(self.run_command("cargo", "check", "--locked").returncode, 0)

    def test_the_crates_own_spelling_is_that_baekjoon_problem_too(self):
        self.script("new", "p1000")
        self.write({"p1000/samples/1.out": "1"})
        self.assertIn("submit to Baekjoon 1000", self.script("bundle", "1000").out)

    def test_the_largest_number_that_toml_can_hold_is_taken(self):
        self.script("new", str(2**63 - 1))
        self.assertIn("1/1 samples passed", self.script("judge", "demo").out)

    def test_any_other_name_has_no_site(self):
        for name in ("two-sum", "미로", "p"):
            self.script("new", name)
            self.write({f"{name}/samples/1.out": "1"})
            self.assertIn("no judge recorded", self.script("bundle", name).out)

    def test_nothing_passes_until_the_sample_is_filled_in(self):
        self.script("new", "7")
        self.write({"p7/src/main.rs": printing("")})
        self.assertIn("fill in 1.in and 1.out", self.script("bundle", "7", status=1).err)

    def test_the_manifest_shows_every_key_in_a_form_that_works(self):
        self.script("new", "a")
        text = re.sub("(?m)^# ", "", (self.root / "a/Cargo.toml").read_text())
        self.assertCountEqual(re.findall(r"(?m)^\S+(?= =)", text.split("judge]")[1]), KEYS)
        self.write({"a/Cargo.toml": text})
        self.assertIn("a was not judged", self.script("judge").out)

    def test_the_manifest_has_the_table_that_cargos_lints_ask_for(self):
        self.script("new", "a")
        self.assertIn("\n[lints]", (self.root / "a/Cargo.toml").read_text())

    def test_the_edition_may_become_2024(self):
        if rust_version() < 85:
            self.skipTest("edition 2024 needs Rust 1.85")
        self.script("new", "7")
        text = (self.root / "p7/Cargo.toml").read_text().replace("2021", "2024")
        self.write({"p7/Cargo.toml": text, "p7/samples/1.out": "1"})
        self.assertIn("as Rust 2024", self.script("bundle").out)
        self.assertIn("2/2 samples passed", self.script("judge").out)

    def test_a_refusal_is_one_line_and_changes_nothing(self):
        self.list_members('["common", "demo", "elsewhere"]')
        self.write({"elsewhere/Cargo.toml": PACKAGE.format("p7"), "elsewhere/src/main.rs": ""})
        self.script("new", "two_sum")
        self.write({"target/keep": ""})
        env, before = self.at_startup(FULL_DISK), self.files()
        for cause, names in {
            "already exists": ["demo", "7", "elsewhere", "scripts", "target"],
            "two_sum already exists, and on Windows": ["two-sum", "Two-Sum"],
            "too large": [str(2**63), f"p{2**63}", "9" * 5000],
            "cargo refuses .*; \\w": ["fn", "test", "deps", "1a", "a b", "../a", "a::b", ""],
            "the disk is full": ["early", "fine"],
        }.items():
            for name in names:
                with self.subTest(name[:30]):
                    message = self.script("new", name, status=1, env=env).err
                    self.assertRegex(message, rf"\Aerror: .*{cause}.*\n\Z")
                    self.assertEqual(self.files(), before)

    def test_a_disk_that_is_too_full_for_cargo_is_not_blamed_on_the_name(self):
        output = b"error: failed to create package\n\nCaused by:\n  No space left (os error 28)\n"
        with mock.patch.object(crate_names, "output_of", return_value=(False, output)):
            with self.assertRaisesRegex(Failure, "^cargo cannot make a crate: No space left"):
                crate_names.check_with_cargo("fine")


class MembersTest(TestCase):
    def test_the_list_keeps_the_form_that_it_was_saved_in(self):
        for form in [
            '[workspace]\nmembers = [@"a"]',
            '[workspace]\n# members = ["old"]\ndefault-members = ["a"]\n  members=[@"a"] # ]',
            '\ufeff[workspace]\r\nmembers = [\r\n\t"새",\r\n\t"a", # 첫 문제\r\n]\r\n',
            "[workspace]\nmembers = [ @# 문제\n'a']",
        ]:
            expected = form.replace("@", '"새", ')
            before = re.sub(r'"새",\s*', "", expected)
            self.assertEqual(with_member(before.encode(), "새").decode(), expected)

    def test_a_missing_list_is_named(self):
        with self.assertRaisesRegex(Failure, "members"):
            with_member(b"[workspace]", "a")
