"""What the report says when a port's checked build and real build print different outputs."""

import sys
from unittest import skipUnless

from tests.sandbox import LonePortTest, posix_only

FINDING = (
    "    the checked build prints a different output on this input\n"
    "    the usual causes are a variable or array with no value, .*`char` array .* element\n"
)
NEW_ARRAY = """#include <cstdio>
int main() { int *volatile seen = new int[100]; printf("%d", !seen[50]); }
"""
DEEP_OR_DIFFERENT = """#include <cstdio>
int depth(int n) {
    volatile int room[20] = {};
    return n == 0 ? 0 : depth(n - 1) + 1 + room[n % 20];
}
int main() {
    int n = 0;
    scanf("%d", &n);
#ifdef _GLIBCXX_DEBUG
    n += n == 1;
#endif
    printf("%d", depth(n));
}
"""


def two_builds(real, checked):
    choice = f"#ifdef _GLIBCXX_DEBUG\n{checked};\n#else\n{real};\n#endif"
    return f"#include <cstdio>\nint main() {{\n{choice}\n}}"


class DifferentOutputTest(LonePortTest):
    def test_it_comes_once_is_not_called_a_fault_and_changes_no_verdict(self):
        self.add_port(two_builds('puts("1")', 'puts("2")'))
        for report in self.reports("", ""):
            self.assertRegex(report, rf"AC .*a\.in\n{FINDING}")
            self.assertEqual(report.count("different output"), 1)
            self.assertNotIn("fault", report)
            self.assertIn("2/2 samples passed", report)

    def test_an_input_with_no_answer_gets_it_too(self):
        self.add_port(two_builds('puts("1")', 'puts("2")'))
        (self.root / "demo/samples/a.out").unlink()
        for report in self.reports(status=1):
            self.assertRegex(report, rf"-- .*a\.in\n(    .*\n)+{FINDING}")

    @skipUnless(sys.platform == "linux", "only the sanitizer fills new memory")
    def test_a_new_array_with_no_value_is_found_behind_a_pass(self):
        self.add_port(NEW_ARRAY)
        self.assertRegex(self.report("bundle", ""), FINDING)

    def test_a_pragma_is_named_first_only_if_it_can_change_real_numbers(self):
        for start, is_named in [
            ('#pragma GCC optimize("Ofast")', True),
            ('# pragma GCC optimize ("O3,fast-math")', True),
            ('#pragma GCC optimize("O3") // This is fast.', False),
            ('// #pragma GCC optimize("Ofast")', False),
        ]:
            self.add_port(start + "\n" + two_builds('puts("1")', 'puts("2")'))
            pragma = r"input\n    the cause may be `#pragma GCC optimize`.*\n    the usual causes"
            self.assertRegex(self.report("judge", ""), pragma if is_named else FINDING)

    # Windows has a status of its own for a stack overflow, which nothing can hide.
    @posix_only
    def test_it_hides_no_stack_overflow_of_a_later_sample(self):
        self.add_port(DEEP_OR_DIFFERENT)
        report = self.report("judge", "1", "100000", status=1)
        self.assertRegex(report, rf"{FINDING}RE .*\n.*\n    this is a stack overflow")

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
