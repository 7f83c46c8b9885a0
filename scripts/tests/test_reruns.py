"""How often a failing solution runs, and what is made of a result that changes between runs."""

import re
from contextlib import nullcontext
from unittest import TestCase, mock

from judging.trial import Trial
from tests.sandbox import MAIN, SandboxTest

# This joins the script's two streams, and adds a line to them whenever a solution starts.
ANNOUNCE_RUNS = """
import sys
from judging import runs

def started(*arguments, start=runs.started, **options):
    print("<run>", file=sys.stderr)
    return start(*arguments, **options)

runs.started, sys.stderr = started, sys.stdout
"""
# `run` is 1 in the first run, 2 in the second, and so on.
COUNTING = """fn main() {
    let path = std::env::var("COUNT").unwrap();
    let marks = std::fs::read_to_string(&path).unwrap() + ".";
    std::fs::write(path, &marks).unwrap();
    let run = marks.len();
    ENDING
}
"""
CHANGES = "the result changes from run to run, as the order of a `HashMap` or `HashSet` does"


class RerunTest(SandboxTest):
    def report(self, script, main, time_limit=60):
        self.write({MAIN: main, "count": ""})
        env = {**self.at_startup(ANNOUNCE_RUNS), "COUNT": str(self.root / "count")}
        return self.script(script, f"--time-limit={time_limit}", status=1, env=env).out

    def test_an_endless_loop_gets_its_verdict_first_and_few_runs_after_it(self):
        for name in "abcde":
            self.write({f"demo/samples/{name}.in": "1\r\n", f"demo/samples/{name}.out": "1\r\n"})
        # Both runs before the first verdict are on the first sample, in case of a virus scan.
        for script, expected in [
            ("bundle", "run run TLE run run"),
            ("judge", "run run TLE run run run TLE run TLE run TLE run TLE"),
        ]:
            report = self.report(script, "fn main() { loop { std::thread::park() } }", 0.1)
            self.assertEqual(re.findall(r"(?m)^<?(run|TLE)", report), expected.split())

    def test_a_result_that_changes_keeps_only_the_causes_that_need_no_lucky_run(self):
        self.write({"demo/samples/a.in": "1\r\n"})
        for ending, facts in [
            ('print!("{}", if run == 1 { 2 } else { 1 })', []),
            ('assert!(run > 1); print!("1")', []),
            ('print!("{}", run + usize::MAX)', ["an integer overflows"]),
            ('print!("{:.run$}", 1.0)', ["tolerance"]),
        ]:
            for script in ("judge", "bundle"):
                report = self.report(script, COUNTING.replace("ENDING", ending))
                self.assertEqual(report.count(CHANGES), 1, report)
                causes = "line ends|an integer overflows|tolerance|only the pasted"
                self.assertEqual(re.findall(causes, report), facts)

    def test_a_timeout_is_never_blamed_on_the_pasted_file(self):
        # The pasted file gets two tries, and then cargo's build passes.
        ending = 'dbg!(run); while run <= 2 { std::thread::park() } print!("1")'
        report = self.report("bundle", COUNTING.replace("ENDING", ending), 1)
        self.assertIn("TLE", report)
        self.assertNotIn("only the pasted", report)

    def test_a_timeout_shows_what_the_program_printed_to_stderr(self):
        main = 'fn main() { eprintln!("step {}", 6 * 7); loop { std::thread::park() } }'
        for script in ("judge", "bundle"):
            self.assertRegex(self.report(script, main, 2), r"(?s)TLE .*\n    step 42\n")

    def test_a_timeout_is_not_blamed_on_line_ends_if_a_clean_copy_is_slow_too(self):
        self.write({"demo/samples/a.in": "1\r\n"})
        wait = "std::thread::sleep(std::time::Duration::from_millis(700))"
        ending = f'while run <= 2 {{ std::thread::park() }} {wait}; print!("1")'
        report = self.report("judge", COUNTING.replace("ENDING", ending), 1)
        self.assertIn("TLE", report)
        self.assertNotIn("line ends", report)

    def test_a_crash_that_comes_by_chance_names_the_users_own_file(self):
        report = self.report(
            "bundle", COUNTING.replace("ENDING", 'assert!(run % 5 != 1); print!("1")')
        )
        self.assertRegex(report, r"panicked at .*src.main\.rs:6")
        self.assertIn(CHANGES, report)

    def test_a_steady_failure_runs_ten_more_times_whatever_its_debug_output_is(self):
        for ending in ['print!("2"); eprint!("{run}")', 'print!("{run}"); panic!()']:
            report = self.report("judge", COUNTING.replace("ENDING", ending))
            self.assertNotIn("changes", report)
            # The first run gives the verdict, and the last one looks for an overflow.
            self.assertEqual(report.count("<run>"), 1 + 10 + 1)


class RepeatTest(TestCase):
    def test_the_repeats_share_one_time_limit_and_a_run_that_it_cuts_is_left_out(self):
        limits, seen = [], []

        def take_three_seconds(program, sample, time_limit):
            limits.append(time_limit)
            run = mock.Mock(seconds=3, time_limit=time_limit, printed_too_much=lambda: False)
            return nullcontext(run)

        with mock.patch("judging.trial.perf_counter", lambda: 3 * len(limits)):
            with mock.patch("judging.trial.run_once", take_three_seconds):
                Trial([], 8, None).repeat_until(seen.append, None, mock.Mock())
        self.assertEqual((limits, [run.time_limit for run in seen]), ([8, 5, 2], [8, 5]))
