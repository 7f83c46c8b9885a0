"""How the report names the line where a C++ port goes wrong."""

import os
import subprocess
import sys
from functools import cache
from unittest import TestCase, mock

from judging import sanitizer
from project.console import Failure
from project.sites import SWEA
from project.toolchain import ROOT, compile_cpp, scratch_folder
from tests.sandbox import SandboxTest, posix_only

# The input is an order, and a number to work on.
PORT = """#include <iostream>
#include <numeric>
#include <vector>
int cells[4];
int depth(int n) { volatile int frame[8] = {n}; return n ? depth(n - 1) + frame[1] : 0; }
int main() {
    char order; int n;
    std::cin >> order >> n;
    std::vector<int> list(4, n), none;
    volatile int seen = 0;
    if (order == 'a') seen = cells[n]; // 배열
    if (order == 'v') seen = list[n];
    if (order == 'm') seen = n * n;
    if (order == 's') seen = std::accumulate(list.begin(), list.end(), 0);
    if (order == 'd') seen = 7 / n;
    if (order == 'e') seen = none[n];
    if (order == 'r') seen = depth(n);
    if (order == 'h') { int *kept = new int[n], *freed = new int[n]; *kept = 0; delete freed; }
    std::cout << std::fixed << 1;
}
"""
HEADLINE = "the sanitizer finds a fault on this input: "


@cache
def has_sanitizer():
    with scratch_folder() as scratch:
        try:
            program = compile_cpp(b"int main() {}", scratch, flags=sanitizer.FLAGS)
        except Failure:
            return False
        env = {**os.environ, **sanitizer.SETTINGS}
        return subprocess.run([program.path], env=env, capture_output=True).returncode == 0


class SanitizerTest(SandboxTest):
    def setUp(self):
        is_required = os.environ.get("CI") and sys.platform == "linux"
        if not is_required and not has_sanitizer():
            self.skipTest("the C++ compiler has no sanitizer")
        super().setUp()
        self.add_port(PORT)
        (self.root / "demo/src/main.rs").rename(self.root / "demo/src/lib.rs")

    def report(self, script, *orders, status=0, answer="1"):
        for name, order in zip("abcdef", orders):
            self.write({f"demo/samples/{name}.in": order, f"demo/samples/{name}.out": answer})
        result = self.script(script, "--time-limit=60", status=status)
        report = result.out + result.err
        self.assertNotRegex(report, r"Main\.cpp|==\d+==|#0 |SUMMARY")
        return report

    def test_each_fault_is_named_with_the_users_own_line(self):
        for order, status, fault, line in [
            ("a 4", 0, "index 4 out of bounds", "11: if .* // 배열"),
            ("v 4", 0, "an index is out of range", "12: "),
            ("m 100000", 0, "signed integer overflow", "13: "),
            ("s 2000000000", 0, "signed integer overflow", "14: "),
            ("d 0", 1, "division by zero", "15: "),
            ("e 0", 1, ".*null pointer", "16: "),
            ("r -1", 1, "stack-overflow", "5: "),
        ]:
            with self.subTest(order):
                report = self.report("judge", order, status=status)
                self.assertRegex(report, rf"{HEADLINE}{fault}.*\n    port\.cpp:{line}.*\n./1 ")

    def test_a_finding_after_a_pass_comes_once_and_refuses_no_file(self):
        for script in ("judge", "bundle"):
            report = self.report(script, "a 0", "v 4", "a 4")
            self.assertRegex(report, rf"AC .*b\.in\n    {HEADLINE}.*\n    port\.cpp:12: ")
            self.assertEqual(report.count(HEADLINE), 1)
            self.assertIn("3/3 samples passed", report)
        self.assertEqual((self.submissions / "demo.cpp").read_bytes(), PORT.encode())

    def test_a_later_failure_is_checked_too(self):
        report = self.report("judge", "a 0", "m 100000", answer="2", status=1)
        self.assertRegex(report, rf"WA .*b\.in\n(    .*\n)+    {HEADLINE}")

    def test_harmless_habits_and_a_recursion_that_fits_are_no_findings(self):
        self.assertNotIn(HEADLINE, self.report("judge", "h 5", "r 10000"))

    def test_only_the_real_build_is_held_to_a_small_stack(self):
        report = self.report("judge", "r 200000", status=1)
        self.assertIn("the main stack is 1 MB", report)
        self.assertNotIn(HEADLINE, report)


class SilenceTest(SandboxTest):
    @posix_only
    def test_a_checked_build_that_fails_or_cannot_start_changes_nothing(self):
        self.require_cxx()
        for fault in ("#error no sanitizer", "struct S { S() { abort(); } } s;"):
            start = f"#include <cstdlib>\n#ifdef __SANITIZE_ADDRESS__\n{fault}\n#endif\n"
            self.add_port(f'{start}#include <cstdio>\nint main() {{ puts("1"); }}')
            self.assertEqual(self.script("bundle").err, "")


class RuleTest(TestCase):
    def test_a_stack_that_only_the_checked_build_fills_is_no_finding(self):
        stderr = "==1==ERROR: AddressSanitizer: stack-overflow on address 0x1\n  #0 f Main.cpp:1\n"
        with mock.patch.multiple(sanitizer, compile_cpp=mock.Mock(), stderr_of=lambda *_: stderr):
            check = sanitizer.SanitizerCheck(ROOT / "coverage/swea.cpp", mock.Mock(), SWEA, 60)
            self.assertEqual(check.describe(mock.Mock(verdict="AC")), [])
            self.assertEqual(len(check.describe(mock.Mock(verdict="RE"))), 2)

    def test_all_runs_share_the_time_limit_and_five_seconds(self):
        limits = []

        def take_three_seconds(_program, _sample, time_limit, _settings):
            limits.append(time_limit)
            return ""

        fakes = {"stderr_of": take_three_seconds, "perf_counter": lambda: 3 * len(limits)}
        with mock.patch.multiple(sanitizer, compile_cpp=mock.Mock(), **fakes):
            check = sanitizer.SanitizerCheck(ROOT, mock.Mock(), SWEA, 2)
            self.assertEqual([check.describe(mock.Mock()) for _ in range(5)], [[]] * 5)
        self.assertEqual(limits, [7, 4, 1])
