"""How a problem is named, and what its [package.metadata.judge] table decides."""

import os
from pathlib import Path
from unittest import TestCase

from project.console import Failure
from project.metadata import Metadata
from project.selection import find_problem
from project.sites import site_named
from project.toolchain import ROOT
from project.workspace import Crate
from tests.sandbox import LIB, MAIN, PACKAGE, SandboxTest, printing

HELLO = 'fn main() { print!("{}", unsafe { std::str::from_utf8_unchecked(b"Hello") }); }'


def crate(name, folder, table):
    return Crate(name, Path(folder), "2021", [{"kind": ["bin"], "src_path": ""}], [], table)


class TableTest(TestCase):
    def test_a_table_may_leave_out_the_limits(self):
        table = {"site": "SWEA", "problem": 12733, "port": "swea.cpp"}
        expected = Metadata(site_named("SWEA"), "12733", Path("a/swea.cpp"), None, None, False)
        self.assertEqual(Metadata.of(crate("a", "a", table)), expected)

    def test_a_bad_entry_is_named(self):
        limits = [("time-limit", value) for value in ("5", 0, True, 3601, None)]
        skip = ("skip-samples", "true")
        for key, value in [("sight", "SWEA"), ("site", 1), ("tolerance", -1), *limits, skip]:
            with self.assertRaisesRegex(Failure, f"`{key}`"):
                Metadata.of(crate("a", "a", {key: value}))
        with self.assertRaisesRegex(Failure, "must be a table"):
            Metadata.of(crate("a", "a", "SWEA"))

    def test_a_name_comes_before_a_folder_and_a_folder_before_a_number(self):
        problems = [
            crate("a", ROOT / "scripts", {"problem": 1}),
            crate("b", "a", {"problem": "2"}),
            crate("c", "1", {"problem": 3}),
            crate("d", "d", {"problem": 3}),
            crate("e", "e", "a bad table"),
        ]
        for name, expected in [("./a/", "a"), (str(ROOT / "scripts/tests"), "a"), ("1", "c")]:
            self.assertEqual(find_problem(problems, name).name, expected)
        self.assertEqual(find_problem(problems, "2").name, "b")
        with self.assertRaisesRegex(Failure, "name one of c, d$"):
            find_problem(problems, "3")

    def test_an_unknown_name_is_offered_only_the_close_ones(self):
        problems = [crate(f"q{number}", f"q{number}", {}) for number in range(1000, 1200)]
        with self.assertRaisesRegex(Failure, r"did you mean q1153 or \w+ or \w+\? .*new\.py$"):
            find_problem(problems, "Q1153x")
        with self.assertRaisesRegex(Failure, r"^unknown problem 'zz'; to start .* new\.py$"):
            find_problem(problems, "zz")


class ScriptTest(SandboxTest):
    def add_hello(self):
        """Under the real workspace's lints, which `cargo new` makes a crate inherit."""
        self.list_members('["common", "demo", "2557"]')
        tables = "[package.metadata.judge]\nproblem = 2557\n[lints]\nworkspace = true"
        self.write(
            {
                "2557/Cargo.toml": PACKAGE.format("hello") + tables,
                "2557/src/main.rs": HELLO,
                "2557/samples/1.in": "",
                "2557/samples/1.out": "Hello",
            }
        )

    def test_a_new_crate_may_use_unsafe_and_go_by_its_number(self):
        self.add_hello()
        self.assertRegex(self.script("judge", "2557", ".").out, r"1\.in\n.*a\.in\n2/2 samples")

    def test_a_users_code_in_common_may_use_unsafe(self):
        self.use_real_common()
        first = "\npub fn first_byte(text: &[u8]) -> u8 { unsafe { *text.get_unchecked(0) } }"
        main = 'fn main() { print!("{}", common::first_byte(&[1])); }'
        self.write({LIB: (ROOT / LIB).read_text("utf-8") + first, MAIN: main})
        for script in ("judge", "bundle"):
            self.assertIn("1/1 samples passed", self.script(script).out)

    def test_bad_metadata_fails_that_crate_alone(self):
        self.add_hello()
        self.record_judge('sight = "SWEA"')
        self.assertRegex(self.script("bundle", status=1).err, "error: demo: .*`sight`")
        self.assertEqual([path.name for path in self.submissions.iterdir()], ["hello.rs"])
        total = self.script("judge", status=1).out.splitlines()[-1]
        self.assertEqual(total, "1/1 samples passed, not counting demo, which had an error")

    def test_a_crate_that_passes_no_sample_fails_though_an_earlier_one_passed(self):
        self.add_hello()
        (self.root / "2557/samples/1.out").unlink()
        self.assertIn("1/2 samples passed", self.script("judge", "demo", "hello", status=1).out)

    def test_a_crates_old_file_goes_whatever_it_is_called_by(self):
        self.add_hello()
        self.write({"2557/samples/1.out": "Bye", "target/submissions/hello.rs": "old"})
        self.write({"target/submissions/2557.rs": "mine"})
        self.script("bundle", "2557", status=1)
        self.assertEqual([path.name for path in self.submissions.iterdir()], ["2557.rs"])

    def test_skip_samples_lets_the_bare_commands_pass(self):
        self.add_hello()
        self.record_judge("skip-samples = true")
        self.write({MAIN: printing("another right answer")})
        self.assertRegex(self.script("bundle").out, r"demo\.rs .* compiled, not run")
        self.assertCountEqual(os.listdir(self.submissions), ["demo.rs", "hello.rs"])
        self.assertRegex(self.script("judge").out, r"\Ademo was not judged.*\nAC .*\n1/1 samples")

    def test_skip_samples_hides_no_fault_that_was_asked_about(self):
        self.record_judge("skip-samples = true")
        self.write({MAIN: printing("2")})
        self.assertIn("got '2'", self.script("judge", "demo", status=1).out)
        self.assertIn("got '2'", self.script("bundle", "demo", "--samples=samples", status=1).err)
        self.record_judge("skip-samples = false")
        self.assertIn("got '2'", self.script("bundle", status=1).err)
        self.record_judge("skip-samples = true")
        self.write({MAIN: "fn main() { absent() }"})
        self.assertIn("does not compile", self.script("bundle", status=1).err)

    def test_both_scripts_apply_the_tolerance(self):
        self.record_judge("tolerance = 1e-6")
        self.write({"demo/src/main.rs": printing("1.0000001")})
        for script in ("judge", "bundle"):
            self.assertIn("1/1 samples passed", self.script(script).out)

    def test_both_reports_skip_the_lines_that_the_tolerance_excuses(self):
        self.record_judge("tolerance = 1e-6")
        self.write({MAIN: printing(r"1.0\n" * 29 + "2"), "demo/samples/a.out": "1\n" * 30})
        for report in (self.script("judge", status=1).out, self.refusal()):
            self.assertRegex(report, r"line 30: .*\n    1 line differs, .*\n    from line 20, ")

    def test_both_scripts_apply_the_time_limit_and_the_option_overrides_it(self):
        self.record_judge("time-limit = 0.05")
        self.write({"demo/src/main.rs": "fn main() { loop { std::thread::park() } }"})
        self.assertIn("the limit is 0.05 s", self.script("judge", status=1).out)
        overridden = self.script("bundle", "--time-limit", "0.1", status=1)
        self.assertIn("the limit is 0.1 s", overridden.err)
