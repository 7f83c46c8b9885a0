"""bundle.py's checks, messages and ways of pasting."""

import os
import shutil

from tests.sandbox import MANIFEST, PORT, SandboxTest, posix_only, printing

FULL_DISK = """
from pathlib import Path

def write_bytes(path, data, write=Path.write_bytes):
    if path.parent.name != "submissions":
        return write(path, data)
    write(path, data[: len(data) // 2])
    raise OSError("the disk is full")

Path.write_bytes = write_bytes
"""
LOCKED_DRAFT = """
from pathlib import Path

def unlink(path, remove=Path.unlink, **options):
    if path.name.startswith(".demo.rs"):
        raise PermissionError("the draft is locked")
    return remove(path, **options)

Path.unlink = unlink
"""
NO_MOVES_BETWEEN_FOLDERS = """
from pathlib import Path

def replace(path, target, move=Path.replace):
    assert path.parent == target.parent
    print("renamed")
    return move(path, target)

Path.replace = replace
"""
NOT_COPIED = r"\nnothing was copied.*\n\Z"


class BundleTest(SandboxTest):
    def test_each_file_gets_one_line(self):
        self.assertRegex(self.script("bundle").out, r"demo\.rs .* no judge recorded\n\Z")
        self.record_judge('site = "Baekjoon"\nproblem = 1000')
        size = (self.submissions / "demo.rs").stat().st_size
        line = f"{size} bytes  1/1 samples passed  submit to Baekjoon 1000 as Rust 2021\n"
        self.assertTrue(self.script("bundle", "demo/").out.endswith(line))

    def test_the_advice_says_when_a_sites_rules_are_not_known(self):
        for site, advice in [
            ("Beakjoon", "submit to Beakjoon as Rust 2021; its rules are not known"),
            ("boj", "submit to boj as Rust 2021\n"),
            ("SW Expert Academy", "not for SW Expert Academy, which takes no Rust\n"),
        ]:
            self.record_judge(f'site = "{site}"')
            self.assertIn(advice, self.script("bundle").out)

    def test_stdout_holds_the_file_alone(self):
        printed = self.script("bundle", "demo", "--stdout").stdout
        self.assertEqual(printed, (self.submissions / "demo.rs").read_bytes())

    def test_a_failure_removes_the_old_file(self):
        for name, content, cause in [
            ("demo/src/main.rs", printing("2"), "expected '1', got '2'"),
            ("demo/src/main.rs", "fn main() { absent() }", "does not compile"),
            ("demo/Cargo.toml", MANIFEST + 'rand = "0.8"', "depends on `rand`"),
        ]:
            for problem in ("demo", "."):
                with self.subTest(cause, problem=problem):
                    self.write({name: content, "target/submissions/demo.rs": "old"})
                    result = self.script("bundle", problem, "--stdout", status=1)
                    self.assertIn(cause, result.err)
                    self.assertEqual((result.out, list(self.submissions.iterdir())), ("", []))

    def test_a_users_own_files_stay(self):
        mine = ["demo.txt", "notes.cpp", "notes.rs"]
        self.write({f"target/submissions/{name}": "mine" for name in [*mine, "demo.cpp"]})
        self.script("bundle")
        self.script("bundle", "notes", status=1)
        self.assertCountEqual(os.listdir(self.submissions), [*mine, "demo.rs"])

    def test_when_cargo_cannot_name_the_crates_older_files_are_said_to_remain(self):
        self.write({"demo/Cargo.toml": "[package", "target/submissions/demo.rs": "old"})
        for names in ([], ["demo"]):
            message = self.script("bundle", *names, status=1).err
            self.assertRegex(message, r"cargo metadata failed; older files remain in .*ions\n\Z")
        self.assertEqual(os.listdir(self.submissions), ["demo.rs"])

    def test_a_failed_write_leaves_no_half_of_a_file(self):
        result = self.script("bundle", status=1, env=self.at_startup(FULL_DISK))
        self.assertIn("demo.rs: the disk is full", result.err)
        self.assertEqual(os.listdir(self.submissions), [])

    def test_a_draft_that_cannot_be_removed_hides_no_error_and_stops_no_other_problem(self):
        shutil.copytree(self.root / "demo", self.root / "other")
        self.write({"other/Cargo.toml": MANIFEST.replace("demo", "other")})
        self.list_members('["common", "demo", "other"]')
        result = self.script("bundle", status=1, env=self.at_startup(FULL_DISK + LOCKED_DRAFT))
        errors = [f"error: {name}.rs: the disk is full" for name in ("demo", "other")]
        self.assertEqual(result.err.splitlines(), errors)

    def test_a_file_is_written_in_its_own_folder_so_that_it_gets_that_folders_rights(self):
        result = self.script("bundle", env=self.at_startup(NO_MOVES_BETWEEN_FOLDERS))
        self.assertIn("renamed", result.out)
        self.assertEqual(os.listdir(self.submissions), ["demo.rs"])

    def test_a_file_of_exactly_the_size_limit_is_written(self):
        self.add_port(PORT.ljust(102_400))
        self.assertIn("102,400 bytes", self.script("bundle").out)

    def test_a_file_that_no_sample_checks_is_refused(self):
        (self.root / "demo/samples/a.out").unlink()
        self.assertIn("0/1 samples passed", self.script("bundle", status=1).err)
        shutil.rmtree(self.root / "demo/samples")
        advice = r"no samples.*set `skip-samples = true` in Cargo\.toml\n\Z"
        for script in ("bundle", "judge"):
            self.assertRegex(self.script(script, status=1).err, advice)
            self.assertNotIn("skip", self.script(script, "demo", "--samples=src", status=1).err)
        self.record_judge("skip-samples = true")
        self.assertNotIn("skip", self.script("judge", "demo", status=1).err)

    def test_a_file_over_the_size_limit_is_refused(self):
        self.record_judge('site = "baekjoon"')
        self.write({"demo/src/main.rs": printing("1") + "//" + "x" * 524_288})
        self.assertIn("limit of 524,288", self.script("bundle", status=1).err)
        self.add_port()
        self.write({"demo/port.cpp": PORT.ljust(102_401)})
        self.assertIn("102,401 bytes is over SWEA's limit", self.script("bundle", status=1).err)
        # The Rust file is larger still, but is not for SWEA.
        self.assertTrue((self.submissions / "demo.rs").exists())

    def test_skip_samples_compiles_but_does_not_run(self):
        self.write({"demo/src/main.rs": printing("1 9"), "demo/samples/a.out": "4 6"})
        self.assertNotIn("skip-samples", self.script("bundle", "demo", status=1).err)
        self.assertIn("not run", self.script("bundle", "demo", "--skip-samples").out)
        shutil.rmtree(self.root / "demo/samples")
        self.script("bundle", "demo", "--skip-samples")
        self.assertTrue((self.submissions / "demo.rs").exists())
        self.script("bundle", "--skip-samples", status=2)
        self.write({"demo/src/main.rs": "fn main() { absent() }"})
        self.script("bundle", "demo", "--skip-samples", status=1)

    def test_a_passing_files_stderr_is_shown(self):
        self.write({"demo/src/main.rs": 'fn main() { print!("1"); eprint!("left unread"); }'})
        self.assertRegex(self.script("bundle").err, r"AC .*\n    left unread\n")


@posix_only
class CopyTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({"bin/pbcopy": '#!/bin/sh\ncat > "$0.txt"\n'})
        (self.root / "bin/pbcopy").chmod(0o755)
        self.clipboard = self.root / "bin/pbcopy.txt"

    def copy(self, name="demo", status=0):
        env = {"PATH": f"{self.root / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        return self.script("bundle", name, "--copy", env=env, status=status)

    def assert_copied(self, name, status=0):
        result = self.copy(status=status)
        self.assertIn(f"{name} to the clipboard", result.out)
        self.assertNotIn("nothing was copied", result.err)
        self.assertEqual(self.clipboard.read_bytes(), (self.submissions / name).read_bytes())

    def test_it_takes_the_file_for_the_judge(self):
        self.assert_copied("demo.rs")
        self.add_port()
        self.assert_copied("demo.cpp")

    def test_a_port_is_copied_though_the_rust_beside_it_fails(self):
        self.add_port()
        self.write({"demo/src/main.rs": printing("2")})
        self.assert_copied("demo.cpp", status=1)

    def test_comments_in_another_encoding_do_not_stop_the_copy(self):
        source = f"// 입력\r\n/* 똠\r\n*/{PORT}".encode("cp949")
        self.add_port(source)
        note = "note: some comments are unreadable in the copy until port.cpp is saved as UTF-8\n"
        self.assertEqual(self.copy().err, note)
        self.assertRegex(self.clipboard.read_text("utf-8"), r"\A// \ufffd.*\n/\* \ufffd.*\n\*/#inc")
        self.assertTrue(self.clipboard.read_text("utf-8").endswith(PORT))
        self.assertNotIn(b"\r", self.clipboard.read_bytes())
        for file in (self.root / "demo/port.cpp", self.submissions / "demo.cpp"):
            self.assertEqual(file.read_bytes(), source)

    def test_korean_in_utf8_is_copied_with_no_note(self):
        source = f'// 입력 \ufffd\n{PORT}auto text = "답";'
        self.add_port(source.encode("utf-8-sig"))
        self.assertEqual(self.copy().err, "")
        self.assertEqual(self.clipboard.read_text("utf-8"), source)

    def test_code_in_another_encoding_is_named_and_not_copied(self):
        quotes = r"""char quotes[] = {'\x27','"'};"""
        self.add_port(f'// 입력\n{PORT}{quotes} auto text = "// 답";'.encode("cp949"))
        message = r"cannot copy port\.cpp, as it is not UTF-8; save it as UTF-8"
        self.assertRegex(self.copy(status=1).err, message + NOT_COPIED)
        self.assertFalse(self.clipboard.exists())

    def test_the_last_line_says_when_nothing_was_copied(self):
        self.assertRegex(self.copy("dome", status=1).err, NOT_COPIED)
        self.record_judge('site = "SWEA"')
        self.assertRegex(self.copy(status=1).err, "SWEA takes no Rust.*" + NOT_COPIED)
        self.record_judge('site = "Baekjoon"')
        self.write({"demo/src/main.rs": printing("2")})
        self.assertRegex(self.copy(status=1).err, "demo.rs, .* did not pass" + NOT_COPIED)
        self.assertFalse(self.clipboard.exists())
