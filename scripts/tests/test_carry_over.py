"""When the report says that one of a port's cases affects the next."""

from tests.sandbox import ROOMY_LIMIT, LonePortTest

SEEN = "    when the cases are given twice, case {} prints {} the first time and {} the second\n"
CURE = (
    "    reset each variable, array and container for each case, "
    "and read all of each case's input\n"
)
CASES = r"""#include <algorithm>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int best;
vector<int> kept;
int main() {
    int cases = 0;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        int x = 0, label = number;
        cin >> x;
        STEP;
        cout << "#" << label << " " << x << "\n";
    }
    END;
}
"""
NOT_RESET = "x = best = max(best, x)"
# Each case's answer is its number, so a maximum that is not reset passes only the first.
RISING, FALLING = ("2\n3\n8\n", "#1 3\n#2 8\n"), ("2\n8\n3\n", "#1 8\n#2 3\n")


class CarryOverTest(LonePortTest):
    def add_cases(self, step, *samples, end=""):
        self.add_port(CASES.replace("STEP", step).replace("END", end))
        for name, (text, answer) in zip("abcdef", samples):
            self.write({f"demo/samples/{name}.in": text, f"demo/samples/{name}.out": answer})

    def assert_silent(self, **options):
        self.assertNotRegex(self.report("judge", **options), "twice|reset")

    def test_it_is_found_behind_a_pass_and_changes_no_verdict(self):
        self.add_cases(NOT_RESET, RISING)
        for report in self.reports():
            self.assertIn("a.in\n" + SEEN.format(1, "'3'", "'8'") + CURE, report)
            self.assertIn("1/1 samples passed", report)

    def test_it_names_the_first_case_that_changes(self):
        step = "x += count(kept.begin(), kept.end(), x); if (x > 5) kept.push_back(x)"
        self.add_cases(step, RISING)
        self.assertIn(SEEN.format(2, "'8'", "'9'"), self.report("judge"))

    def test_long_outputs_are_cut_around_their_difference(self):
        step = r"""cout << "#1\n" << string(500, 'a') << best++ << "\n"; continue"""
        self.add_cases(step, ("1\n0\n", f"#1\n{'a' * 500}0\n"))
        start = "...'" + "a" * 30
        self.assertIn(SEEN.format(1, f"{start}0'", f"{start}1'"), self.report("judge"))

    def test_it_comes_once_and_again_for_the_first_failure(self):
        self.add_cases(NOT_RESET, RISING, RISING, ("2\n1\n2\n", "#1 1\n#2 0\n"), RISING, RISING)
        self.write({"demo/samples/d.out": "#1 0\n#2 0\n"})
        for report in self.reports(status=1):
            self.assertRegex(report, r"a\.in\n.*twice(?s:.*)c\.in\n(    .*\n)+.*twice")
            self.assertEqual(report.count(CURE), 2)

    def test_a_later_failure_gets_it_if_the_first_had_no_evidence(self):
        self.add_cases(NOT_RESET, FALLING, ("3\n1\n8\n3\n", "#1 1\n#2 8\n#3 3\n"))
        self.assertRegex(self.report("judge", status=1), r"\A(?s:(?!twice).)*b\.in(?s:.*)twice")

    def test_files_may_be_saved_in_any_usual_way(self):
        for text in ("2\r\n3\r\n8\r\n", "2 \n3\n8", "\n2\n3\n8\n\n\xa0\n"):
            self.add_cases(NOT_RESET, (text, "\ufeff#1\xa03\r\n#2 8"))
            self.assertIn(SEEN.format(1, "'3'", "'8'"), self.report("judge"))

    def test_a_case_that_is_not_read_to_its_end_is_found(self):
        self.add_cases("", ("2\n3 4\n8 9\n", RISING[1]))
        self.assertIn(SEEN.format(1, "'3'", "'8'") + CURE, self.report("judge", status=1))

    def test_it_comes_before_the_checked_builds_fault(self):
        self.add_cases(f"{NOT_RESET}; volatile int large = x * 2000000000", RISING)
        self.assertIn(f"{CURE}    the checked build finds a fault", self.report("judge"))

    def test_it_replaces_the_guesses_about_a_different_output(self):
        self.add_cases(f"{NOT_RESET};\n#ifdef _GLIBCXX_DEBUG\nx++;\n#endif\n", RISING)
        self.assertIn(f"{CURE}1/1 samples passed", self.report("judge"))

    def test_it_is_skipped_beside_another_cause(self):
        self.add_cases(f'{NOT_RESET}; cout << "#1 " << x << ".0\\n"; continue', RISING)
        self.write({"demo/samples/a.out": "#1 3.00\n#1 8.00\n"})
        report = self.report("judge", status=1)
        self.assertIn("written differently", report)
        self.assertNotIn("twice", report)

    def test_a_right_program_gets_nothing_whatever_ends_its_input(self):
        endings = ["", "\r\n\r\n", "\n\x1a", "\0", "\xa0\n"]
        samples = [("2\n3\n8" + ending, RISING[1]) for ending in endings]
        self.add_cases("kept.push_back(x); x = kept[number - 1]", *samples)
        self.assert_silent()

    def test_a_label_from_the_input_is_no_change(self):
        self.add_cases("label = x; cin >> x", ("2\n1 3\n2 8\n", RISING[1]))
        self.assert_silent()

    def test_a_change_within_the_tolerance_is_no_change(self):
        self.add_cases("x += best++", ("1\n1000\n", "#1 1000\n"))
        self.record_judge('port = "port.cpp"\ntolerance = 0.01')
        self.assert_silent()

    def test_it_needs_a_count_that_fits_the_answer(self):
        lowered, not_alone = ("1\n3\n8\n", RISING[1]), ("2 3\n8\n", RISING[1])
        self.add_cases(NOT_RESET, lowered, not_alone, RISING)
        (self.root / "demo/samples/c.out").unlink()
        self.assert_silent(status=1)

    def test_it_needs_two_runs_that_end_well_and_start_alike(self):
        for step, end, status in [
            ("", "return cases == 2", 1),
            ("", "return cases == 4", 0),
            ("", "for (volatile int spin = cases == 4; spin;) {}", 0),
            ("if (number == 4) break", "", 0),
            ("x += cases == 4", "", 0),
        ]:
            self.add_cases(f"{NOT_RESET}; {step}", RISING, end=end)
            self.assert_silent(status=status, time_limit=ROOMY_LIMIT)
