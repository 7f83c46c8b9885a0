"""What the report says when a port's checked build prints another output than its real build."""

import sys
from unittest import skipUnless

from tests.sandbox import LonePortTest, gxx_version

FINDING = r"finds a fault .*another output, so the result depends on luck, .*before it has a value"
# The first call leaves numbers on the stack, just where the second call has its table.
NO_VALUE = """#include <cstdio>
int total(bool fills) {
    volatile int table[100];
    int sum = 0;
    for (int i = 0; i < 100; i++) sum += fills ? table[i] = 7 : +table[i];
    return sum;
}
int (*volatile call)(bool) = total;
int main() { call(true); printf("%d", call(false) == 0); }
"""
NEW_ARRAY = """#include <cstdio>
int main() { int *volatile seen = new int[100]; printf("%d", !seen[50]); }
"""


def two_builds(real, checked):
    choice = f"#ifdef _GLIBCXX_DEBUG\n{checked};\n#else\n{real};\n#endif"
    return f"#include <cstdio>\nint main() {{\n{choice}\n}}"


class AnotherOutputTest(LonePortTest):
    def test_it_is_the_programs_one_fault_and_changes_no_verdict(self):
        self.add_port(two_builds('puts("1")', 'puts("2")'))
        for report in self.reports("", ""):
            self.assertRegex(report, rf"AC .*a\.in\n.*{FINDING}")
            self.assertEqual(report.count("another output"), 1)
            self.assertIn("2/2 samples passed", report)

    def test_a_local_array_with_no_value_starts_at_zero(self):
        if gxx_version() < 12:
            self.skipTest("this compiler cannot fill local variables")
        self.add_port(NO_VALUE)
        for report in self.reports("", status=1):
            self.assertRegex(report, FINDING)
            self.assertNotIn("overflow", report)

    @skipUnless(sys.platform == "linux", "only the sanitizer fills new memory")
    def test_a_new_array_with_no_value_is_found_behind_a_pass(self):
        self.add_port(NEW_ARRAY)
        self.assertRegex(self.report("bundle", ""), FINDING)

    def test_outputs_that_the_tolerance_allows_are_the_same(self):
        self.add_port()
        self.record_judge('port = "port.cpp"\ntolerance = 0.1')
        # The first two both pass, though they are far apart. The other two are near each other.
        for real, checked, status in [("0.91", "1.09", 0), ("5.01", "5.02", 1)]:
            self.write({"demo/port.cpp": two_builds(f'puts("{real}")', f'puts("{checked}")')})
            self.assertNotIn("checked build", self.report("judge", "", status=status))

    def test_the_output_of_a_real_run_that_did_not_end_well_is_not_compared(self):
        for real in ("return 3", "for (volatile int spin = 1; spin;) {}"):
            self.add_port(two_builds(real, 'puts("1")'))
            self.assertNotIn("checked build", self.report("judge", "", time_limit=1, status=1))
