"""When the report says that one of a port's cases affects the next."""

import tracemalloc
from contextlib import nullcontext
from unittest import mock

from diagnosis import carry_over
from diagnosis.carry_over import CarryOverCheck, cases_in
from judging.samples import Sample
from judging.verdicts import Result
from tests.sandbox import FolderTest, LonePortTest
from tests.test_unset_variables import EVIDENCE, OTHER_FLAG

SEEN = "    when the cases are given twice, case {} prints {} the first time and {} the second\n"
CURE = (
    "    reset each variable, array and container for each case, "
    "and read all of each case's input\n"
)
UNREAD = (
    "    the program ends before it reads the end of its input\n"
    "    read all of each case's input, unless .*a\\.in has more text than its cases\n"
)
CASES = r"""#include <algorithm>
#include <chrono>
#include <cstdio>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
int best;
vector<int> kept;
struct Arrays { volatile int answers[2], extra[3]; } arrays;
int main() {
    int cases = 0;
    START;
    for (int number = 1; number <= cases; number++) {
        int x = 0, label = number;
        READ;
        STEP;
        cout << "#" << label << " " << x << "\n";
    }
    END;
}
"""
NOT_RESET = "x = best = max(best, x)"
# Each case's answer is its number, so a maximum that is not reset passes only the first.
RISING, FALLING = ("2\n3\n8\n", "#1 3\n#2 8\n"), ("2\n8\n3\n", "#1 8\n#2 3\n")
# Each pair reads the count, and then one case's number.
READERS = {
    "cin": ("cin >> cases", "cin >> x"),
    "fast cin": ("ios::sync_with_stdio(false); cin >> cases", "cin >> x"),
    "scanf": (r'scanf("%d\n", &cases)', r'scanf("%d\n", &x)'),
    "getline": ("string line; cin >> cases >> ws", "getline(cin, line); x = stoi(line)"),
    "getchar": ("cases = getchar() - '0'", "getchar(); x = getchar() - '0'"),
}
WHOLE_FILE = (
    "static char all[1 << 24]; char *at = all; cin.read(all, sizeof all); "
    "cases = strtol(at, &at, 10)",
    "x = strtol(at, &at, 10)",
)
# With twice the count, the answers spill into the numbers that are added to them.
ARRAY_OF_ANSWERS = "arrays.answers[number - 1] = x; x += arrays.extra[0]"
# The script prints a line for each run that the check starts, with the build and the count.
ANNOUNCE_RUNS = """
from diagnosis import carry_over, port_check

def announced(name, start):
    def run_once(program, file, *more):
        print("<run>", name, int(file.read_bytes().split()[0]))
        return start(program, file, *more)
    return run_once

carry_over.run_once = announced("real", carry_over.run_once)
port_check.run_once = announced("checked", port_check.run_once)
"""


class CasesTest(LonePortTest):
    def add_cases(self, step, *samples, end="", reader=READERS["cin"]):
        source = CASES.replace("STEP", step).replace("END", end)
        self.add_port(source.replace("START", reader[0]).replace("READ", reader[1]))
        for name, (text, answer) in zip("abcdef", samples):
            self.write({f"demo/samples/{name}.in": text, f"demo/samples/{name}.out": answer})

    def assert_silent(self, **options):
        self.assertNotRegex(self.report("judge", **options), "twice|reset|end of its")


class CarryOverTest(CasesTest):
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

    def test_a_variable_with_no_value_gets_no_second_cause_on_the_next_sample(self):
        self.add_cases(f"\n#ifndef IS_COPY\n{NOT_RESET};\n#endif\n", FALLING, RISING)
        env = self.at_startup(OTHER_FLAG.format("-DIS_COPY"))
        report = self.report("judge", status=1, env=env)
        self.assertIn(EVIDENCE, report)
        self.assertNotIn("twice", report)

    def test_a_changing_result_gets_no_second_cause_on_the_next_sample(self):
        now = "chrono::steady_clock::now().time_since_epoch().count()"
        self.add_cases(f"if (x == 0) cout << {now}; {NOT_RESET}", ("1\n0\n", "#1 0\n"), RISING)
        report = self.report("judge", status=1)
        self.assertIn("changes from run to run", report)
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
            self.assert_silent(status=status)


class ControlTest(CasesTest):
    def test_a_missing_reset_is_found_however_the_port_reads(self):
        for name, reader in READERS.items():
            with self.subTest(name):
                self.add_cases(NOT_RESET, RISING, reader=reader)
                self.assertIn(CURE, self.report("judge"))

    def test_it_is_found_when_it_makes_the_last_word_irrelevant(self):
        self.add_cases(NOT_RESET, ("3\n3\n8\n5", "#1 3\n#2 8\n#3 5\n"))
        self.assertIn(CURE, self.report("judge", status=1))

    def test_a_right_port_gets_nothing_if_its_input_has_more_text(self):
        extras = ["5\n6\n", "\n#1 3\n#2 8\n", "5\n" * 10_000]
        samples = [(RISING[0] + extra, RISING[1]) for extra in extras]
        for name, reader in {**READERS, "whole file": WHOLE_FILE}.items():
            with self.subTest(name):
                self.add_cases("", *samples, reader=reader)
                self.assert_silent()

    def test_one_more_word_is_enough_to_shift_the_second_copy(self):
        self.add_cases("", (RISING[0] + "5", RISING[1]))
        self.assert_silent()

    def test_an_unread_end_is_named_once_after_a_failure_with_no_advice_to_reset(self):
        half_read = ("2\n3 4\n8 9\n", RISING[1])
        self.add_cases("", half_read, half_read)
        for report in self.reports(status=1):
            self.assertRegex(report, UNREAD)
            self.assertEqual(report.count("end of its input"), 1)
            self.assertNotRegex(report, "twice|reset")

    def test_a_wrong_port_that_loads_the_whole_file_is_not_said_to_stop_early(self):
        self.add_cases("x++", (RISING[0] + "5\n6\n", RISING[1]), reader=WHOLE_FILE)
        self.assert_silent(status=1)

    def test_an_array_that_is_too_short_for_twice_the_count_gets_nothing(self):
        self.add_cases(ARRAY_OF_ANSWERS, RISING, (RISING[0], FALLING[1]))
        self.assert_silent(status=1)

    def test_a_bad_pointer_in_the_checked_build_counts_as_a_fault_of_memory(self):
        crash = "if (number == 3) *(volatile int *)(4096LL * x) = 0"
        self.add_cases(f"{NOT_RESET};\n#ifdef _GLIBCXX_DEBUG\n{crash};\n#endif\n", RISING)
        self.assert_silent()

    def test_an_integer_overflow_on_the_doubled_input_hides_nothing(self):
        self.add_cases("x = best += x", ("1\n2000000000\n", "#1 2000000000\n"))
        self.assertIn(CURE, self.report("judge"))

    def test_a_bad_index_hides_nothing_only_if_the_sample_fails_and_has_it_too(self):
        step = f"kept.reserve(9); volatile int past = kept[1]; {NOT_RESET}"
        self.add_cases(step, RISING, (RISING[0], FALLING[1]))
        report = self.report("judge", status=1)
        self.assertRegex(report, rf"a\.in\n.*finds a fault(?s:.*)b\.in(?s:.*){CURE}")
        self.assertEqual(report.count(CURE), 1)

    def test_it_still_speaks_if_there_is_no_checked_build(self):
        self.add_cases(f"{NOT_RESET};\n#ifdef _GLIBCXX_DEBUG\n#error\n#endif\n", RISING)
        self.assertRegex(self.report("judge"), f"{CURE}(?s:.*)could not be made")


class CostTest(CasesTest):
    def runs(self, **options):
        lines = self.report("judge", env=self.at_startup(ANNOUNCE_RUNS), **options).splitlines()
        return [line.removeprefix("<run> ") for line in lines if line.startswith("<run>")]

    def test_the_controls_run_only_after_a_case_has_changed(self):
        self.add_cases("", RISING)
        self.assertEqual(self.runs(), ["real 4"])
        self.add_cases(NOT_RESET, RISING)
        self.assertEqual(self.runs(), ["real 4", "real 2", "checked 4"])

    def test_after_a_run_that_hangs_only_the_first_failure_is_doubled(self):
        wrong = ("3\n1\n1\n1\n", "#1 0\n#2 0\n#3 0\n")
        hang = "for (volatile int spin = cases > 3; spin;) {}"
        self.add_cases("", RISING, RISING, wrong, RISING, wrong, end=hang)
        self.assertEqual(self.runs(status=1), ["real 4", "real 6"])


class LimitTest(FolderTest):
    def test_the_doubled_run_gets_four_times_the_samples_time_and_a_second(self):
        self.write({"in": RISING[0], "out": RISING[1]})
        run = mock.Mock(stdout=self.root / "out", seconds=0.5)
        result = Result(Sample(self.root / "in", self.root / "out"), run, "AC")
        with mock.patch.object(carry_over, "bad_ending", return_value=None):
            with mock.patch.object(carry_over, "run_once", return_value=nullcontext(run)) as start:
                CarryOverCheck(mock.Mock(), mock.Mock(), None).causes_of(result)
        self.assertEqual([call.args[2] for call in start.call_args_list], [3])

    def test_an_output_with_too_many_labels_is_not_split_to_its_end(self):
        output = b"#1 23\n" * 200_000
        self.write({"out": output})
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        self.assertEqual(cases_in(self.root / "out", 10), [])
        self.assertLess(tracemalloc.get_traced_memory()[1], 3 * len(output))
