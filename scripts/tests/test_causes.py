"""The cause and the advice that both commands give for a failure."""

import re

from project.new_crate import PLACEHOLDER
from tests.sandbox import LIB, MAIN, SandboxTest, printing

# It prints its input, but first takes the input's first line as an order.
SOLUTION = r"""fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    match text.split('\n').next().unwrap() {
        "" => panic!("there is no input"),
        "crash" => common::crash(),
        "hang" => loop { std::thread::park() },
        "count" => (1..=100).for_each(|step| println!("{step}")),
        "wrap" => print!("{}", text.len() - 5),
        line if line.contains("strict") => assert!(line == "strict"),
        _ => print!("{text}"),
    }
}
"""
ADVICE = ["skip-samples", "time-limit", "tolerance", "line ends", "byte-order", "overflow"]


class CauseTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({MAIN: SOLUTION, LIB: '\n\npub fn crash() { panic!("it broke") }'})

    def report(self, *samples, advice=()):
        """The report that both commands must give, with this advice and no other."""
        for name, (text, answer) in zip("ab", samples):
            self.write({f"demo/samples/{name}.in": text, f"demo/samples/{name}.out": answer})
        options = {"status": 1, "env": {"RUST_BACKTRACE": "0"}}
        *judged, total = self.script("judge", "demo", **options).out.splitlines()
        headline, *bundled = self.script("bundle", "demo", **options).err.splitlines()
        self.assertEqual(headline, f"error: demo.rs: {total}")
        report = without_times(judged)
        self.assertEqual(without_times(bundled), report)
        self.assertCountEqual([word for word in ADVICE if word in report], advice, report)
        self.assertEqual(list(self.submissions.iterdir()), [])
        return report

    def test_a_panic_names_the_users_own_file(self):
        self.assertRegex(self.report(("crash", "")), r"panicked at .*common.src.lib\.rs:3:")

    def test_a_wrong_output_is_shown_by_its_ends(self):
        report = self.report(("count", "1"), advice=["skip-samples"])
        self.assertRegex(
            report, r"was:\n    1\n(.*\n){18}    20\n    \.\.\.\n    81\n(.*\n){19}if "
        )
        self.assertIn("several right answers or is interactive", report)

    def test_skip_samples_is_advised_once_and_only_if_nothing_else_is_wrong(self):
        report = self.report(("1", "2"), ("1", "3"), advice=["skip-samples"])
        self.assertEqual(report.count("skip-samples"), 1)
        self.report(("1", "2"), ("crash", ""))
        self.report(("1", "2"), ("wrap", "0"), advice=["overflow"])
        self.assertIn("not UTF-8", self.report(("1", "1"), ("답", "답".encode("cp949"))))
        self.record_judge("skip-samples = true")
        self.write({"demo/samples/b.out": "2"})
        self.assertNotIn("skip-samples", self.script("judge", "demo", status=1).out)

    def test_a_timeout_names_the_setting(self):
        self.record_judge("time-limit = 0.2")
        self.assertIn("in Cargo.toml", self.report(("hang", ""), advice=["time-limit"]))

    def test_tolerance_is_advised_only_for_a_small_error(self):
        self.report(("0.3333333", "0.333333333333"), advice=["tolerance"])
        self.report(("0.4", "0.333333333333"), advice=["skip-samples"])

    def test_an_inputs_form_is_blamed_only_if_a_clean_copy_passes(self):
        self.report(("strict\r\n", ""), advice=["line ends"])
        self.report(("\ufeffstrict\n", ""), advice=["byte-order"])
        self.report(("\ufeffstrict\r\n", ""), advice=["line ends", "byte-order"])
        self.report(("\ufeffstrict\r\n", "another answer"))
        self.report(("strict".encode("utf-16"), ""), advice=["byte-order"])

    def test_a_placeholder_is_named_in_place_of_what_the_program_did(self):
        report = self.report(("", PLACEHOLDER + "\n"), ("1", f"\ufeff{PLACEHOLDER}\r\n1"))
        advice = r" +samples.{0}\.out .*placeholder.*fill in {0}\.in and {0}\.out, or delete both"
        self.assertRegex(report, rf"\ARE .*\n{advice.format('a')}\nWA .*\n{advice.format('b')}\Z")


class PastedFileTest(SandboxTest):
    def test_a_compile_error_is_shown_in_the_users_own_file(self):
        for library, main, place in [
            ("\npub fn one() -> u8 { absent }", "fn main() { common::one(); }", r"lib\.rs:2:22"),
            ("", "mod a {}\nfn main() { absent() }", r"main\.rs:2:13"),
            ("", "fn main() {\n    if true {\n}", r"main\.rs:3:\d"),
        ]:
            self.write({LIB: library, MAIN: main})
            errors = self.script("judge", status=1).err.partition("error: demo:")[0]
            self.assertRegex(errors, place)
            for options in ([], ["--skip-samples"]):
                report = self.script("bundle", "demo", *options, status=1).err
                self.assertEqual(report.partition("error: demo.rs:")[0], errors)

    def test_a_fault_of_the_pasted_file_alone_is_called_that(self):
        for code, verdict, error in [
            ('const _: () = assert!(file!().len() > 7); print!("1")', "compiles", "E0080"),
            ('assert!(file!() != "Main.rs"); print!("1")', "passes", "RE "),
            ('print!("{}", u8::from(file!() != "Main.rs"))', "passes", "got '0'"),
        ]:
            self.write({MAIN: f"fn main() {{ {code} }}"})
            report = self.script("bundle", status=1).err
            self.assertIn(f"cargo's build {verdict}, and only the pasted file fails", report)
            self.assertIn(error, report)
            self.assertNotIn("skip-samples", report)

    def test_a_bundle_that_passes_has_cargo_build_nothing(self):
        self.write({MAIN: printing("1"), "demo/samples/b.in": "This input has no answer."})
        self.script("bundle")
        folders = [path.name for path in self.root.glob("target/*") if path.is_dir()]
        self.assertEqual(folders, ["submissions"])


def without_times(lines):
    """The number of a thread differs between runs too."""
    return re.sub(r" +\d+ ms| \(\d+\)", "", "\n".join(lines))
