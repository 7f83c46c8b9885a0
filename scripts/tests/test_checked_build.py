"""What both commands report of a C++ port's checked build, and the limits of that build."""

import sys
from contextlib import nullcontext
from unittest import TestCase, mock, skipUnless

from judging import checked_build
from project.sites import SWEA
from project.toolchain import ROOT
from tests.sandbox import PORT, LonePortTest

# The input is an order, and a number to work on.
FAULTY = """#include <cstdio>
#include <vector>
int cells[4];
int main() {
    char order; int n;
    scanf(" %c %d", &order, &n);
    std::vector<int> list(4, n);
    list.reserve(9);
    volatile int seen = 0;
    if (order == 'a') seen = cells[n];
    if (order == 'v') seen = list[n];
    if (order == 'm') seen = n * n;
    for (volatile int step = n; order == 'l';) step = step + 1;
    puts("1");
}
"""
HEADLINE = "the checked build finds a fault on this input: "
WITHOUT_SANITIZER = """from judging import checked_build
checked_build.HAS_SANITIZER = False
"""


def only_when_checked(code):
    return f"#ifdef _GLIBCXX_DEBUG\n{code}\n#endif\n{PORT}"


class ReportTest(LonePortTest):
    def test_a_finding_after_a_pass_comes_once_and_refuses_no_file(self):
        self.add_port(FAULTY)
        for report in self.reports("a 0", "a 4", "v 4"):
            self.assertRegex(report, rf"AC .*b\.in\n    {HEADLINE}.*\n    port\.cpp:10: ")
            self.assertEqual(report.count(HEADLINE), 1)
            self.assertIn("3/3 samples passed", report)
        self.assertEqual((self.submissions / "demo.cpp").read_bytes(), FAULTY.encode())

    def test_a_later_failure_is_checked_too(self):
        self.add_port(FAULTY)
        report = self.report("judge", "a 0", "m 100000", answer="2", status=1)
        self.assertRegex(report, rf"WA .*b\.in\n(    .*\n)+    {HEADLINE}signed integer overflow")
        self.assertNotIn("endless", report)

    def test_an_overflow_after_a_timeout_may_come_from_an_endless_loop(self):
        self.add_port(FAULTY)
        for report in self.reports("l 2147483000", time_limit=0.2, status=1):
            loop = "an endless loop can cause such an overflow"
            self.assertRegex(report, rf"{HEADLINE}signed .*\n    port\.cpp:13: .*\n    {loop}\n")

    def test_without_the_sanitizer_a_containers_fault_is_reported_with_no_line(self):
        self.add_port(FAULTY)
        for report in self.reports("v 4", env=self.at_startup(WITHOUT_SANITIZER)):
            self.assertIn(f"{HEADLINE}index 4 is out of range, as the size is 4\n", report)
            self.assertNotIn("port.cpp:", report)

    def test_it_has_the_sites_flags(self):
        self.add_port(FAULTY.replace("int n;", "int n = BOJ; typeof(n) copy;"))
        self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
        self.assertIn(HEADLINE, self.report("judge", "a 4"))

    def test_a_build_that_fails_or_cannot_start_gets_one_line(self):
        for code, reason in [
            ("#error no checks", "could not be made"),
            ("#include <cstdlib>\nstruct S { S() { exit(1); } } s;", "crashed with no report"),
        ]:
            self.add_port(only_when_checked(code))
            self.write({"demo/samples/b.in": "", "demo/samples/b.out": "1"})
            note = f"note: the checked build of port.cpp {reason}, so a fault may be hidden\n"
            for script in ("judge", "bundle"):
                self.assertEqual(self.script(script).err, note)

    def test_running_out_of_time_or_memory_is_no_finding(self):
        for code in ("for (volatile int spin = 1; spin;) {}", "throw std::bad_alloc();"):
            self.add_port(only_when_checked(f"#include <new>\nstruct S {{ S() {{ {code} }} }} s;"))
            self.assertEqual(self.script("bundle").err, "")

    @skipUnless(sys.platform == "linux", "only the sanitizer can hold a run to its memory")
    def test_a_run_is_stopped_at_one_gigabyte(self):
        # If it were not stopped, it would go on to a division by zero.
        hog = "memset(kept = new char[1200 << 20], 1, 1200 << 20); sleep(2); zero = 1 / zero;"
        start = "#include <cstring>\n#include <unistd.h>\nchar *kept; volatile int zero;"
        self.add_port(only_when_checked(f"{start} struct S {{ S() {{ {hog} }} }} s;"))
        env = self.at_startup("import judging.checked_build as b; b.SECONDS = 60")
        self.assertEqual(self.script("bundle", env=env).err, "")


class RuleTest(TestCase):
    def test_all_runs_share_three_seconds(self):
        limits = []

        def take_two_seconds(_program, _sample, time_limit, _env):
            limits.append(time_limit)
            return nullcontext(mock.Mock(seconds=2, time_limit=time_limit))

        build = checked_build.CheckedBuild(ROOT, mock.Mock(), SWEA)
        build.program = mock.Mock()
        with mock.patch.object(checked_build, "run_once", take_two_seconds):
            self.assertEqual([build.fault_on(mock.Mock()) for _ in range(5)], [None] * 5)
        self.assertEqual(limits, [3, 1])

    def test_deep_recursion_is_not_slowed_by_a_newer_sanitizer(self):
        options = checked_build.SETTINGS["ASAN_OPTIONS"].split(":")
        self.assertIn("detect_stack_use_after_return=0", options)
