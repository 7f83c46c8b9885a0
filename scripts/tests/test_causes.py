"""The cause and the advice that both commands give for a failure."""

import re

from judging.samples import PLACEHOLDER
from tests.sandbox import LIB, MAIN, SandboxTest, printing

# It prints its input, but first takes the input's first line as an order.
SOLUTION = r"""fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    match text.split('\n').next().unwrap() {
        "" => panic!("there is no input"),
        "crash" => common::crash(),
        "hang" => { println!("\nstuck"); loop { std::thread::park() } }
        "talk" => { println!("so far"); common::crash() }
        "set" => print!("{:?}", (0..50).collect::<std::collections::HashSet<_>>()),
        "count" => (1..=100).for_each(|step| println!("{step}")),
        "count and crash" => { (1..=100).for_each(|step| println!("{step}")); common::crash() }
        "wrap" => print!("{}", text.len() + usize::MAX),
        "below" => print!("{}", text.len() - 6),
        line if line.contains("strict") => assert!(line == "strict"),
        _ => print!("{text}"),
    }
}
"""
ADVICE = [
    *("skip-samples", "time-limit", "tolerance`", "line ends", "byte-order", "no-break", "UTF-16"),
    *("overflow", "HashMap", "pasted file", "Companion", "none of its input"),
]
STOPPED = "before the first failure; bundle.py stops there, and judge.py runs them all"


class CauseTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({MAIN: SOLUTION, LIB: '\n\npub fn crash() { panic!("it broke") }'})

    def reports(self, text, answer, *options, advice=()):
        """The reports of both commands on one sample. Each must have this advice and no other."""
        self.write({"demo/samples/a.in": text, "demo/samples/a.out": answer})
        checks = {"status": 1, "env": {"RUST_BACKTRACE": "0"}}
        *judged, _ = self.script("judge", *options, **checks).out.splitlines()
        *bundled, last = self.script("bundle", *options, **checks).err.splitlines()
        self.assertEqual(last, f"error: demo.rs: 0/1 samples passed {STOPPED}")
        self.assertEqual(list(self.submissions.iterdir()), [])
        reports = without_times(judged), without_times(bundled)
        for report in reports:
            self.assertCountEqual([word for word in ADVICE if word in report], advice, report)
        return reports

    def report(self, *arguments, advice=()):
        """The one report that both commands must give."""
        judged, bundled = self.reports(*arguments, advice=advice)
        self.assertEqual(bundled, judged)
        return judged

    def test_a_panic_names_the_users_own_file(self):
        self.assertRegex(self.report("crash", ""), r"101\n.*panicked at .*common.src.lib\.rs:3:")

    def test_a_wrong_output_is_shown_around_its_first_difference(self):
        answer = "".join(f"{step}\n" for step in range(1, 101) if step != 50)
        counts, *lines = self.report("count", answer).split("\n    ")[7:]
        self.assertEqual(counts, "the output ends at line 100, and the answer at line 99")
        self.assertEqual(lines, ["from line 40, the output was:", *map(str, range(40, 61)), "..."])

    def test_after_a_crash_the_output_is_shown_by_its_ends(self):
        ends = r"was:\n    1\n(.*\n){18}    20\n    \.\.\.\n    81\n(.*\n){18}    100\n    and on"
        self.assertRegex(self.report("count and crash", "1"), ends)

    def test_the_output_is_shown_after_a_crash(self):
        self.assertIn("was:\n    so far\n    and on stderr:\n    thread", self.report("talk", ""))

    def test_a_timeout_names_the_setting_only_under_the_default_limit(self):
        output = r"\n.*was:\n    \n    stuck\Z"
        advice = r"; if the problem allows more, set `time-limit` in Cargo\.toml"
        report = self.report("hang", "", advice=["time-limit"])
        self.assertRegex(report, f"limit is 2 s{advice}{output}")
        self.assertRegex(self.report("hang", "", "--time-limit=2"), f"limit is 2 s{output}")
        self.record_judge("time-limit = 2")
        self.assertRegex(self.script("judge", status=1).out, "limit is 2 s\n")

    def test_equal_real_numbers_get_both_ways_forward(self):
        report = self.report("75", "75.0", advice=["tolerance`"])
        self.assertRegex(report, "written differently\n.*as the answer does, or set `tolerance`")

    def test_tolerance_is_advised_only_for_a_small_error_and_only_if_none_is_set(self):
        self.report("0.3333333", "0.333333333333", advice=["tolerance`"])
        self.report("0.4", "0.333333333333")
        self.record_judge("tolerance = 0")
        self.report("0.3333333", "0.333333333333")

    def test_an_overflow_gets_the_usual_cure_first(self):
        cures = r"`i64`, or take the remainder at each step\n.*stops at this line.*`wrapping_add`"
        self.assertRegex(self.report("wrap", "0", advice=["overflow"]), cures)

    def test_a_subtraction_is_not_told_to_use_a_wider_type(self):
        report = self.report("below", "0", advice=["overflow"])
        self.assertRegex(report, r'subtract with overflow\n    src.main\.rs:\d+: "below" ')
        self.assertRegex(report, r"\n    compare .*\n.*meant it to wrap, use `wrapping_sub`\Z")
        self.assertNotIn("wider", report)

    def test_an_input_with_no_answer_has_not_failed_so_its_form_is_not_blamed(self):
        self.write({"demo/samples/a.in": "1", "demo/samples/b.in": "\ufeff2\r\n"})
        for script in ("judge", "bundle"):
            result = self.script(script)
            self.assertIn("there is no b.out", result.out + result.err)
            self.assertNotIn("clean copy", result.out + result.err)

    def test_a_placeholder_does_not_use_up_the_explanation(self):
        self.write({"demo/samples/a.out": PLACEHOLDER})
        self.write({"demo/samples/b.in": "wrap", "demo/samples/b.out": "0"})
        self.assertRegex(self.script("judge", status=1).out, r"(?s)placeholder.*b\.in.*overflows")

    def test_an_inputs_form_is_blamed_only_if_a_clean_copy_passes(self):
        self.report("strict\r\n", "", advice=["line ends"])
        self.report("\ufeffstrict\n", "", advice=["byte-order"])
        self.report("\ufeffstrict\r\n", "", advice=["line ends", "byte-order"])
        self.report("\ufeffstrict\r\n", "another answer")
        self.report("1\xa02", "1 2", advice=["no-break"])
        self.report("1\xa02", "another answer")

    def test_an_unread_input_is_named_only_after_a_failure_and_if_it_holds_something(self):
        self.write({MAIN: printing("1")})
        self.report("5\r\n", "2", advice=["none of its input"])
        self.report("", "2")
        self.report("\r\n", "2")
        self.write({"demo/samples/a.in": "5", "demo/samples/a.out": "1", "demo/samples/b.in": "5"})
        self.assertNotIn("none of its input", self.script("judge").out)

    def test_a_file_in_another_encoding_is_named(self):
        for encoding in ("utf-16-le", "utf-16-be"):
            report = self.report("\ufeffstrict".encode(encoding), "", advice=["UTF-16"])
            self.assertIn("save it as UTF-8", report)
        self.assertIn("answer file is not UTF-8", self.report("답", "답".encode("cp949")))

    def test_an_output_that_changes_is_blamed_on_the_order_of_a_hash_table(self):
        self.record_judge("time-limit = 60")
        self.reports("set", "{}", advice=["HashMap"])

    def test_padding_may_have_been_cut_only_from_an_answer_that_has_none(self):
        self.record_judge('site = "Baekjoon"')
        report = self.report("  *  \n *** \n", "  *\n ***\n", advice=["Companion"])
        self.assertRegex(report, r"\APE .*\n.*2 extra spaces.*\n.*paste it into samples.a\.out\Z")
        self.assertRegex(self.report("  *  \n *** \n", "  *\r\n *** \r\n"), r"\APE ")

    def test_a_placeholder_is_named_in_place_of_what_the_program_did(self):
        advice = r" +samples.a\.out .*placeholder.*fill in a\.in and a\.out, or delete both"
        self.assertRegex(self.report("", PLACEHOLDER + "\n"), rf"\ARE .*\n{advice}\Z")
        self.assertRegex(self.report("wrap", f"\ufeff{PLACEHOLDER}\r\n1"), rf"\AWA .*\n{advice}\Z")

    def test_only_the_first_failure_is_explained(self):
        for name in "bc":
            self.write({f"demo/samples/{name}.in": "wrap", f"demo/samples/{name}.out": "0"})
        self.write({"demo/samples/a.in": "1"})
        judged, bundled = self.script("judge", status=1).out, self.script("bundle", status=1).err
        events = r"(?m)^AC|^WA|overflows"
        self.assertEqual(re.findall(events, judged), ["AC", "WA", "overflows", "WA"])
        self.assertEqual(re.findall(events, bundled), ["WA", "overflows"])
        self.assertIn(f"1/3 samples passed {STOPPED}", bundled)

    def test_a_pass_between_two_failures_does_not_start_the_search_again(self):
        for name, answer in zip("abc", ["75.0", "75", "75.0"]):
            self.write({f"demo/samples/{name}.in": "75", f"demo/samples/{name}.out": answer})
        events = re.findall(r"(?m)^AC|^WA|tolerance", self.script("judge", status=1).out)
        self.assertEqual(events, ["WA", "tolerance", "AC", "WA"])

    def test_both_commands_show_an_input_with_no_answer_and_its_overflow(self):
        self.write({"demo/samples/a.in": "1", "demo/samples/b.in": "wrap"})
        self.write({"demo/samples/c.in": "".join(f"{line}\n" for line in range(1, 524_294))})
        judged = without_times(self.script("judge").out.splitlines()[1:-1])
        self.assertEqual(without_times(self.script("bundle").err.splitlines()), judged)
        self.assertTrue((self.submissions / "demo.rs").exists())
        overflow, long_output = judged.split("c.in\n")
        self.assertRegex(overflow, r"\A-- .*b\.in\n(.*\n)+.*an integer overflows")
        ends = [*range(1, 101), "...", *range(524_194, 524_294)]
        self.assertEqual(long_output.partition("was:")[2].split(), list(map(str, ends)))


def without_times(lines):
    """The number of a thread differs between runs too."""
    return re.sub(r" +\d+ ms| \(\d+\)", "", "\n".join(lines))
