"""How the report names the line where an integer overflows."""

import os
import re
from unittest import TestCase

from diagnosis.findings import Finding, Kind
from diagnosis.overflow import INSIDE_STD, overflow_in
from tests.sandbox import LIB, MAIN, ROOMY_LIMIT, SandboxTest

# The input is an order, and a number to work on.
SOLUTION = """fn depth(left: i32) -> i32 {
    let frame = std::hint::black_box([left; 8]);
    if left == 0 { 0 } else { depth(left - 1) + std::hint::black_box(&frame)[7] }
}
fn main() {
    let unused = 0;
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let (order, number) = text.split_once(' ').unwrap();
    let n: i32 = number.parse().unwrap();
    let result = match order {
        "square" => n * n, // 제곱
        "sum" => totals(&[1, n], &[n, n]),
        "library" => common::twice(n),
        "index" => [7, 8][n as usize - 1],
        "loop" => (0..n as usize - 2).map(|_| hang()).count() as i32,
        "shift" => 1 << n,
        "negate" => -n,
        "thread" => in_thread(n),
        "hang" => hang(),
        "slow" => slow_unless_optimised(n),
        "spin" => if n + 1 < 0 { hang() } else { 0 },
        "flood" => flood(n + 1),
        _ => depth(n),
    };
    print!("{result}");
}
fn totals(small: &[i32], large: &[i32]) -> i32 {
    let first: i32 = small.iter().sum();
    let second: i32 = large.iter().sum();
    first ^ second
}
fn in_thread(n: i32) -> i32 {
    let thread = std::thread::spawn(move || n.pow(2));
    thread.join().unwrap()
}
fn hang() -> i32 { loop { std::thread::park() } }
fn slow_unless_optimised(n: i32) -> i32 {
    for _ in 0..1u64 << 50 {}
    [n, n].iter().sum()
}
fn flood(n: i32) -> i32 { loop { print!("{}", n.to_string().repeat(1 << 16)) } }
"""
# Only a backtrace tells `pow` from a multiplication, and Wine prints none.
POW = "(multiply|exponentiate)"
METHODS = {"add": "add", "multiply": "mul", "shift left": "shl", "negate": "neg"}
METHODS[POW] = "(pow|mul)" if os.name == "nt" else "pow"
SUBTRACTION_CURES = r"    compare .* a signed type such as `i64`\n    .*`wrapping_sub`\n"


def own_line(number):
    return rf"src.main\.rs:{number}: "


def line_from_backtrace(number):
    """Wine prints an empty backtrace, so there the caller's line is not known."""
    return f"({own_line(number)}|{INSIDE_STD})" if os.name == "nt" else own_line(number)


class OverflowTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({MAIN: SOLUTION, LIB: "\npub fn twice(n: i32) -> i32 { n + n }"})

    def judge(self, samples, status, time_limit="60"):
        self.write({f"demo/samples/{name}": text for name, text in samples.items()})
        return self.script("judge", "--time-limit", time_limit, status=status)

    def assert_named(self, cases, time_limit="60"):
        """Each case is an order, its verdict, the operation that overflows, and its place."""
        for order, verdict, operation, place in cases:
            result = self.judge({"a.in": order, "a.out": "no such output"}, 1, time_limit)
            headline = rf"{verdict} .*a\.in\n(    .*\n)+"
            cause = rf".*input: attempt to {operation} with overflow\n    {place}"
            cure = rf".*`i64`.*remainder.*\n.*`wrapping_{METHODS.get(operation)}`.*\n"
            if (verdict, operation) == ("RE", "subtract"):
                cure = ""
            if verdict in ("TLE", "OLE"):
                cure = "    an endless loop can cause such an overflow\n"
            self.assertRegex(result.out, rf"{headline}{cause}.*\n{cure}0/1 samples")
        return result

    def test_each_operation_is_named_with_the_users_own_line(self):
        cases = [
            ("square 100000", "WA", "multiply", own_line(11) + ".*, // 제곱"),
            ("library 2000000000", "WA", "add", r".*common.src.lib\.rs:2: pub fn twice"),
            ("index 0", "RE", "subtract", own_line(14)),
            ("shift 40", "WA", "shift left", own_line(16)),
            ("negate -2147483648", "WA", "negate", own_line(17)),
        ]
        self.assertEqual(self.assert_named(cases).err.count("warning: unused variable"), 1)
        self.assertFalse((self.root / "target/overflow-backtrace").exists())

    def test_an_overflow_inside_std_gets_the_line_of_its_call(self):
        second_sum = ("sum 2000000000", "WA", "add", line_from_backtrace(29))
        in_thread = ("thread 100000", "WA", POW, line_from_backtrace(33))
        self.assert_named([second_sum, in_thread])

    def test_a_timeout_is_checked_and_no_check_runs_for_ever(self):
        endless = ("loop 1", "TLE", "subtract", own_line(15))
        too_slow = ("slow 2000000000", "WA", "add", INSIDE_STD)
        self.assert_named([endless, too_slow], str(ROOMY_LIMIT))
        report = self.judge({"a.in": "hang 0"}, 1, "0.2").out
        self.assertRegex(report, r"\ATLE .*a\.in\n    the limit is 0\.2 s\n0/1 samples")

    def test_a_program_that_does_not_end_is_not_advised_a_wider_type(self):
        self.assert_named([("spin 2147483647", "TLE", "add", own_line(21))], "2")
        self.assert_named([("flood 2147483647", "OLE", "add", own_line(22))])

    def test_deep_recursion_with_no_answer_is_checked_and_still_no_failure(self):
        report = self.judge({"a.in": "square 1", "b.in": "recurse 1000000"}, status=0).out
        self.assertRegex(report, r"-- .*b\.in\n(.*\n)+    src.main\.rs:3: (.*\n){3}1/2 samples")

    def test_a_wrong_answer_with_no_overflow_gets_no_word_of_one(self):
        self.assertNotIn("overflow", self.judge({"a.in": "square 2"}, status=1).out)

    def test_an_overflow_behind_a_pass_comes_once_and_refuses_no_file(self):
        for name, order in zip("abc", ["square 0", "square 65536", "square 131072"]):
            self.write({f"demo/samples/{name}.in": order, f"demo/samples/{name}.out": "0"})
        for script in ("judge", "bundle"):
            result = self.script(script)
            report = result.out + result.err
            finding = rf"AC .*b\.in\n.*multiply with overflow\n    {own_line(11)}.*\n.*`i64`"
            self.assertRegex(report, finding)
            self.assertEqual(report.count("an integer overflows"), 1)
            self.assertIn("3/3 samples passed", report)
        self.assertTrue((self.submissions / "demo.rs").exists())

    def test_the_first_failure_shows_its_overflow_unless_a_pass_has_shown_the_same(self):
        self.write({"demo/samples/a.in": "square 65536", "demo/samples/a.out": "0"})
        for order, lines in [("shift 40", ["11", "16"]), ("square 100000", ["11"])]:
            self.write({"demo/samples/b.in": order, "demo/samples/b.out": "0"})
            for script in ("judge", "bundle"):
                result = self.script(script, status=1)
                shown = re.findall(
                    r"with overflow\n    src.main\.rs:(\d+)", result.out + result.err
                )
                self.assertEqual(shown, lines)

    def test_a_subtraction_below_zero_gets_its_cure_before_the_wrap(self):
        self.write({MAIN: 'fn main() { print!("{}", std::hint::black_box(3u64) - 5) }'})
        for script in ("judge", "bundle"):
            result = self.script(script, "--time-limit=60", status=1)
            self.assertRegex(result.out + result.err, rf"WA .*\n(    .*\n)+{SUBTRACTION_CURES}")

    def test_a_subtraction_behind_a_pass_may_be_meant_and_its_cure_ends_the_report(self):
        main = 'fn main() { let zero = std::hint::black_box(0u8); print!("{}", (BELOW) / 255) }'
        self.write({MAIN: main.replace("BELOW", "zero - 1")})
        self.assertRegex(self.script("bundle").err, rf"with overflow\n.*\n{SUBTRACTION_CURES}\Z")
        self.write({MAIN: main.replace("BELOW", "zero.wrapping_sub(1)")})
        self.assertEqual(self.script("bundle").err, "")

    def test_a_checked_build_that_fails_changes_no_verdict(self):
        self.write({"target/overflow-checks": "a file where cargo needs a folder"})
        result = self.judge({"a.in": "square 1", "b.in": "square 100000"}, status=0)
        self.assertIn("1/2 samples passed, 1 with no answer", result.out)
        self.assertRegex(result.err, r"note: the checked build of src.main\.rs could not be made")


class PanicTest(TestCase):
    def test_only_the_panic_that_reports_the_overflow_is_read(self):
        message = "attempt to add with overflow"
        # The second form is that of Rust 1.70.
        for form in ("thread 'a' panicked at {1}:\n{0}\n", "thread 'a' panicked at '{0}', {1}\n"):
            inside_std = form.format(message, "/rustc/library/core/src/accum.rs:149:1")
            other = form.format("it broke", "common/src/lib.rs:1:1")
            overflow = Finding(Kind.INTEGER_OVERFLOW, message, subkind="add")
            self.assertEqual(overflow_in(other + inside_std + other), overflow)
            self.assertIsNone(overflow_in(f"{message}\n{other}{message}"))

    def test_each_operation_has_its_own_method(self):
        for words, frame, method in [
            ("divide", "demo::main", "div"),
            ("calculate the remainder", "demo::main", "rem"),
            ("shift right", "demo::main", "shr"),
            ("multiply", "demo::pow", "mul"),
            ("multiply", "core::num::<impl u64>::pow", "pow"),
            ("exponentiate", "demo::main", "pow"),
            ("negate", "<isize>::abs", "abs"),
        ]:
            stderr = f"a panicked at a.rs:1:\nattempt to {words} with overflow\n   3: {frame}\n"
            self.assertEqual(overflow_in(stderr).subkind, method)
