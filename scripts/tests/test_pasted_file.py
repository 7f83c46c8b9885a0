"""Whose report bundle.py shows: that of cargo's build, or that of the pasted file."""

from unittest import TestCase

from submissions.compile_errors import is_in_pruned_code
from tests.sandbox import LIB, MAIN, SandboxTest, printing

BROKEN_UNUSED = "pub fn one() -> u8 { 1 }\npub fn unused() -> u8 { true }"


class PastedFileTest(SandboxTest):
    def test_a_compile_error_is_shown_in_the_users_own_file(self):
        uses_one = "fn main() { common::one(); }"
        for library, main, place in [
            ("\npub fn one() -> u8 { absent } // 하나", uses_one, r"lib\.rs:2:22"),
            # rustc would quote only a part of this long line.
            (f"pub fn one() -> u8 {{ {'0 + ' * 60}absent }}", uses_one, r"lib\.rs:1:262"),
            # The pasted file has `crate::common` here, so its error quotes another text.
            ("pub fn one() {}", "fn main() { ::common::one(); absent }", r"main\.rs:1:30"),
            ("", "mod a {}\nfn main() { absent() }", r"main\.rs:2:13"),
            ("", uses_one, r"main\.rs:1:21"),
            ("", "fn main() {\n    if true {\n}", r"main\.rs:3:\d"),
        ]:
            self.write({LIB: library, MAIN: main})
            errors = self.script("judge", status=1).err.partition("error: demo:")[0]
            self.assertRegex(errors, place)
            for options in ([], ["--skip-samples"]):
                report = self.script("bundle", "demo", *options, status=1).err
                self.assertEqual(report.partition("error: demo.rs:")[0], errors)
                self.assertNotIn("Main.rs", report)

    def test_a_fault_of_the_pasted_file_alone_is_called_that(self):
        for code, verdict, error in [
            ('const _: () = assert!(file!().len() > 7); print!("1")', "compiles", "E0080"),
            ('assert!(file!() != "Main.rs"); print!("1")', "passes", "Main.rs means the pasted"),
            ('print!("{}", u8::from(file!() != "Main.rs"))', "passes", "got '0'"),
        ]:
            self.write({MAIN: f"fn main() {{ {code} }}"})
            report = self.script("bundle", status=1).err
            self.assertIn(f"cargo's build {verdict}, and only the pasted file fails", report)
            self.assertIn(error, report)
            self.assertNotIn("skip-samples", report)

    def test_a_mistake_in_unused_library_code_hides_no_failed_sample(self):
        for code, text in [
            ('print!("{}", common::one() + 1)', "expected '1', got '2'"),
            ("assert!(common::one() == 2)", "Main.rs means the pasted file\n    thread 'main'"),
        ]:
            self.write({LIB: BROKEN_UNUSED, MAIN: f"fn main() {{ {code} }}"})
            report = self.script("bundle", status=1).err
            self.assertIn(text, report)
            self.assertNotRegex(report, "mismatched types|only the pasted")

    def test_a_mistake_in_unused_library_code_hides_no_compile_error(self):
        # The second mistake gets the same message as the library's.
        for code in ("common::one() + absent", "let text: String = common::one();"):
            self.write({LIB: BROKEN_UNUSED, MAIN: f"fn main() {{ {code} }}"})
            report = self.script("bundle", status=1).err
            self.assertIn(code, report.partition("Main.rs means the pasted file")[2])

    def test_warnings_come_once_and_do_not_split_the_report(self):
        self.write({MAIN: "fn idle() {} fn main() { panic!() }"})
        report = self.script("bundle", status=1).err
        self.assertRegex(report, r"\ARE .*\n.*\n.*panicked at .*\n(    .*\n)*warning: ")
        self.assertEqual(report.count("is never used"), 1)

    def test_a_bundle_that_passes_has_cargo_make_only_the_checked_build(self):
        self.write({MAIN: printing("1").replace("}", 'eprint!("debug") }')})
        self.script("bundle")
        folders = [path.name for path in self.root.glob("target/*") if path.is_dir()]
        self.assertCountEqual(folders, ["overflow-checks", "submissions"])


class PrunedCodeTest(TestCase):
    def test_an_error_that_quotes_no_code_is_not_in_pruned_code(self):
        error = {"target": {"kind": ["lib"]}, "message": {"spans": []}}
        self.assertFalse(is_in_pruned_code(error, "1 | fn one() { absent }"))
