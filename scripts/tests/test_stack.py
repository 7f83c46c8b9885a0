"""How the report tells a C++ port's stack overflow from another crash."""

import re
import sys
from unittest import skipUnless

from tests.sandbox import LonePortTest, posix_only

LARGE_ARRAY = """#include <cstdio>
int main() {
    volatile int cells[1000000];
    for (auto &cell : cells) cell = 1;
    printf("%d", cells[getchar()]);
}
"""
RECURSION = """#include <cstdio>
int depth(int n) { volatile int frame[8] = {n}; return n ? depth(n - 1) + frame[1] : 1; }
int main() { int n; scanf("%d", &n); printf("%d", depth(n)); }
"""
BAD_POINTER = "int *volatile values; int main() { return values[1]; }"
# An index of -1,000,000 is outside a stack of 1 MB, but inside one of 256 MB.
FAR_INDEX = """#include <cstdio>
int main() { volatile int seen[9]; int n; scanf("%d", &n); seen[n] = 1; puts("1"); }
"""
# It crashes in every third run, whatever its stack is. It counts its runs in target/, by a
# relative path, because `fopen` on Windows may fail on the Korean in the full one.
SOMETIMES = """#include <cstdio>
int *volatile nothing;
int main() {
#ifndef _GLIBCXX_DEBUG
    FILE *marks = fopen("../../count", "a");
    fputc('.', marks);
    fflush(marks);
    if (ftell(marks) % 3 == 1) return *nothing;
#endif
    puts("1");
}
"""
# This makes the script take the steps that it takes on macOS.
NEW_BUILD = """from types import SimpleNamespace
from diagnosis import port_causes
port_causes.sys = SimpleNamespace(platform="darwin")
"""
NAMED = r"this is a stack overflow; the main stack is 1 MB\n(.*\n)?    make large arrays global"
IN_DOUBT = "bad memory access, such as an index out of range or a stack overflow"
linux_only = skipUnless(sys.platform == "linux", "needs the sanitizer")


class StackTest(LonePortTest):
    def assert_named(self, report, count=1):
        self.assertEqual(len(re.findall(NAMED, report)), count, report)
        self.assertNotRegex(report, "out of range|read none|checked build")

    def test_a_large_local_array_overflows_only_sweas_stack(self):
        self.add_port(LARGE_ARRAY)
        self.assert_named(self.report("bundle", "1", status=1))
        self.assert_named(self.report("judge", "1", "2", status=1), count=2)
        self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
        self.script("judge")

    @posix_only
    def test_a_system_that_sets_the_stack_when_linking_gets_a_second_build(self):
        self.add_port(LARGE_ARRAY)
        env = self.at_startup(NEW_BUILD)
        self.assert_named(self.report("judge", "1", status=1, env=env))

    @linux_only
    def test_a_deep_recursion_is_named_and_an_endless_one_gets_its_line(self):
        self.add_port(RECURSION)
        report = self.report("judge", "200000", "-1", status=1)
        self.assert_named(report, count=2)
        self.assertRegex(report, r"goes\nRE .*b\.in\n(    .*\n)+    port\.cpp:2: int depth")

    @linux_only
    def test_each_sample_with_an_endless_recursion_is_told_so(self):
        self.add_port(RECURSION)
        report = self.report("judge", "-1", "-2", status=1)
        self.assert_named(report, count=2)
        self.assertEqual(report.count("port.cpp:2: int depth"), 2)

    @linux_only
    def test_an_integer_overflow_hides_no_stack_overflow_and_is_still_shown(self):
        self.add_port(RECURSION.replace("printf(", "volatile int hash = n * 1103515245; printf("))
        for inputs in (["3", "200000"], ["200000", "200000"]):
            for report in self.reports(*inputs, status=1):
                self.assertRegex(report, NAMED)
                self.assertEqual(report.count("signed integer overflow"), 1, report)

    @linux_only
    def test_a_stack_that_only_the_checked_build_fills_is_no_finding(self):
        endless = RECURSION.replace('scanf("%d", &n);', "n = START;")
        starts = "#ifdef _GLIBCXX_DEBUG\n#define START -1\n#else\n#define START 9\n#endif\n"
        self.add_port(starts + endless)
        message = self.script("bundle", "--time-limit=60").err
        self.assertRegex(message, r"\Anote: .* ran out of memory on .*\n\Z")

    def test_the_stack_is_not_blamed_once_another_fault_is_found(self):
        self.add_port(FAR_INDEX)
        report = self.report("judge", "-1000000", "-1000000", status=1)
        self.assertRegex(report, r"finds a fault .*index.*\n    port\.cpp:2: ")
        self.assertNotRegex(report, "this is a stack overflow|global")

    def test_a_bad_pointer_is_no_overflow_of_baekjoons_large_stack(self):
        # The second port crashes in its first run alone, as if a larger stack had cured it.
        for port in (BAD_POINTER, SOMETIMES.replace("% 3 == 1", "== 1")):
            self.add_port(port)
            self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
            report = self.report("judge", "", status=1)
            self.assertIn(f"{IN_DOUBT}; the main stack is 256 MB", report)
            self.assertNotRegex(report, "this is a stack overflow|global")

    def test_a_crash_that_a_large_stack_does_not_cure_gets_both_of_its_causes(self):
        self.add_port(BAD_POINTER)
        report = self.report("judge", "1", status=1)
        self.assertIn(IN_DOUBT, report)
        self.assertNotIn("global", report)

    def test_a_crash_that_comes_by_chance_is_not_blamed_on_the_stack(self):
        self.add_port(SOMETIMES)
        report = self.report("judge", "", status=1)
        self.assertIn(IN_DOUBT, report)
        self.assertIn("changes from run to run", report)
        self.assertNotIn("global", report)
