"""How judge.py names the line where an integer overflows."""

import os

from tests.sandbox import LIB, MAIN, SandboxTest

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
        "sum" => total(&[n, n]),
        "library" => common::twice(n),
        _ => depth(n),
    };
    print!("{result}");
}
#[inline(never)]
fn total(list: &[i32]) -> i32 { list.iter().sum() }
"""


class OverflowTest(SandboxTest):
    def judge(self, samples, status):
        self.write({MAIN: SOLUTION, LIB: "\npub fn twice(n: i32) -> i32 { n + n }"})
        self.write({f"demo/samples/{name}": text for name, text in samples.items()})
        return self.script("judge", "--time-limit", "60", status=status)

    def test_a_wrong_answer_shows_the_users_own_line(self):
        orders = {"a": "square 100000", "b": "sum 2000000000", "c": "library 2000000000"}
        samples = {f"{name}.in": order for name, order in orders.items()}
        result = self.judge(samples | {"b.out": "1", "c.out": "1"}, status=1)
        caller_of_sum = r"src.main\.rs:19: fn total"
        if os.name == "nt":
            # Wine prints an empty backtrace, so there the caller's line is not known.
            caller_of_sum = f"({caller_of_sum}|it happens inside a standard function)"
        for pattern in [
            r"WA .*a\.in\n(.*\n){2}.*multiply with overflow\n    src.main\.rs:11: .*, // 제곱\n",
            r"WA .*b\.in\n(.*\n){2}.*add with overflow\n    " + caller_of_sum,
            r"WA .*c\.in\n(.*\n){2}.*add with overflow\n    .*common.src.lib\.rs:2: pub fn twice",
        ]:
            self.assertRegex(result.out, pattern)
        self.assertEqual(result.err.count("warning: unused variable"), 1)

    def test_deep_recursion_with_no_answer_is_checked_and_still_no_failure(self):
        report = self.judge({"a.in": "square 1", "b.in": "recurse 1000000"}, status=0).out
        self.assertRegex(report, r"-- .*b\.in\n(.*\n)+    src.main\.rs:3: .*\n1/2 samples passed")

    def test_a_wrong_answer_with_no_overflow_gets_no_word_of_one(self):
        self.assertNotIn("overflow", self.judge({"a.in": "square 2"}, status=1).out)

    def test_a_run_that_passes_builds_nothing_more(self):
        report = self.judge({"a.in": "square 65536", "a.out": "0"}, status=0).out
        self.assertNotIn("overflow", report)
        self.assertFalse((self.root / "target/overflow-checks").exists())

    def test_a_checked_build_that_fails_changes_no_verdict(self):
        self.write({"target/overflow-checks": "a file where cargo needs a folder"})
        report = self.judge({"a.in": "square 1", "b.in": "square 100000"}, status=0).out
        self.assertIn("1/2 samples passed, 1 with no answer", report)
