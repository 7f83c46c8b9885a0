"""When the report blames a local variable with no value for a port's failure."""

from diagnosis.port_causes import START_AT_ZERO
from project.console import Failure
from project.toolchain import compile_cpp
from tests.sandbox import ROOMY_LIMIT, LonePortTest

EVIDENCE = "a copy whose local variables start at zero "
NAMED = rf"\n    {EVIDENCE}passes\n    give .*`int a\[100\] = {{}};`\n"
# The first call leaves numbers on the stack, just where the second call has its table.
NO_VALUE = """#include <cstdio>
int total(bool fills) {
    volatile int table[100];
    int sum = 0;
    for (int i = 0; i < 100; i++) sum += fills ? table[i] = 7 : +table[i];
    return sum;
}
int (*volatile call)(bool) = total;
int main() { call(true); int sum = call(false); printf("%d", sum == 0); /* MORE */ }
"""
SUM_IN_A_LOOP = """#include <cstdio>
int main() {
    int cases = 0;
    scanf("%d", &cases);
    while (cases--) {
        int sum;
        for (int i = 0, x = 0; i < 10; i++) if (scanf("%d", &x) == 1 && x % 2) sum += x;
        printf("%d ", sum);
    }
}
"""
FORGOTTEN_MEMBER = """#include <cstdio>
struct Counter { int step, total; Counter() { step = 1; } };
void add(Counter &counter) { counter.total += counter.step; }
void (*volatile call_add)(Counter &) = add;
int count() { Counter counter; call_add(counter); return counter.total; }
int (*volatile call)() = count;
int main() { int first = call(), second = call(); printf("%d %d", first, second); }
"""
# A macro takes the flag's place, so that a test can choose what the copy does, on any compiler.
OTHER_FLAG = "from diagnosis import port_causes\nport_causes.START_AT_ZERO = '{}'"
# `run` counts the runs of the copy. The path is relative, as `fopen` may fail on Korean.
THREE_BUILDS = """#include <chrono>
#include <cstdio>
int main() {
    long long now = std::chrono::steady_clock::now().time_since_epoch().count();
#if defined(IS_COPY)
    FILE *count = fopen("../../count", "a");
    fputc('.', count);
    fseek(count, 0, SEEK_END);
    long run = ftell(count);
    fclose(count);
    COPY;
#elif defined(_GLIBCXX_DEBUG)
    CHECKED;
#else
    REAL;
#endif
}
"""
RIGHT, WRONG, CHANGING = 'puts("1")', 'puts("2")', 'printf("%lld", now)'
ENDLESS = "for (volatile int spin = 1; spin;) {}"


class RealFlagTest(LonePortTest):
    def setUp(self):
        super().setUp()
        try:
            compile_cpp(b"int main() {}", self.root, flags=[START_AT_ZERO])
        except Failure:
            self.skipTest("this compiler cannot fill local variables")

    def test_a_table_with_no_value_is_named_with_its_cure(self):
        for start in ("", '#pragma GCC optimize("O3")\n'):
            self.add_port(start + NO_VALUE)
            for report in self.reports("", status=1):
                self.assertRegex(report, rf"WA .*(\n    .*)+{NAMED}")
                self.assertNotIn("checked build", report)

    def test_a_sum_in_a_loop_and_a_forgotten_member_are_named(self):
        for source in (SUM_IN_A_LOOP, FORGOTTEN_MEMBER):
            self.add_port(source)
            text = "2" + 2 * (" 1" + 9 * " 2")
            self.assertRegex(self.report("judge", text, answer="1 1", status=1), NAMED)

    def test_the_checked_build_does_not_repair_the_table_and_shows_its_fault(self):
        self.add_port(NO_VALUE.replace("/* MORE */", "volatile int large = sum * 2000000000;"))
        for report in self.reports("", status=1):
            self.assertRegex(report, rf"{NAMED}.*finds a fault .*overflow.*\n    port\.cpp:\d: ")


class CopyTest(LonePortTest):
    def setUp(self):
        super().setUp()
        self.env = self.at_startup(OTHER_FLAG.format("-DIS_COPY"))

    def add_builds(self, real, copy, checked=None):
        source = THREE_BUILDS.replace("REAL;", f"{real};").replace("COPY;", f"{copy};")
        self.add_port(source.replace("CHECKED;", f"{checked or real};"))
        self.write({"target/count": ""})

    def failure(self, *inputs, **options):
        return self.report("judge", *inputs, status=1, env=self.env, **options)

    def runs_of_the_copy(self):
        return (self.root / "target/count").stat().st_size

    def test_only_the_first_failure_gets_the_copy_and_it_runs_once(self):
        self.add_builds("putchar(getchar())", RIGHT)
        report = self.failure("1", "2", "3")
        self.assertRegex(report, rf"\AAC .*\nWA .*b\.in(\n    .*)+{NAMED}WA ")
        self.assertEqual((report.count(EVIDENCE), self.runs_of_the_copy()), (1, 1))

    def test_a_different_output_is_left_out_only_if_the_copy_passes(self):
        for copy, is_proved in [(RIGHT, True), ('puts("3")', False), ("return 3", False)]:
            self.add_builds(WRONG, copy, checked=RIGHT)
            report = self.failure("")
            self.assertEqual(EVIDENCE in report, is_proved, report)
            self.assertEqual("different output" in report, not is_proved, report)
            self.assertEqual("usual causes" in report, not is_proved, report)

    def test_a_different_output_that_is_left_out_hides_no_later_fault(self):
        self.add_builds(WRONG, RIGHT, checked="""printf("%d", 7 / (getchar() - '0'))""")
        report = self.failure("1", "2", "0")
        self.assertRegex(report, rf"(?s){NAMED}.*c\.in\n.*finds a fault .*division by zero")
        self.assertNotIn("different output", report)

    def test_it_hides_no_different_output_that_only_a_later_sample_has(self):
        self.add_builds(WRONG, RIGHT, checked="putchar(getchar())")
        self.assertRegex(self.failure("2", "3"), rf"{NAMED}WA .*b\.in(\n    .*)+different output")

    def test_the_copy_keeps_the_tolerance(self):
        self.add_builds(WRONG, 'puts("1.01")')
        self.record_judge('port = "port.cpp"\ntolerance = 0.1')
        self.assertRegex(self.failure(""), NAMED)

    def test_the_copy_keeps_the_small_stack(self):
        self.add_builds(WRONG, "volatile char big[4 << 20]; for (auto &at : big) at = 1; " + RIGHT)
        self.assertNotIn("zero", self.failure(""))
        self.record_judge('port = "port.cpp"')
        self.assertRegex(self.failure(""), NAMED)

    def test_a_compiler_that_refuses_the_flags_for_gxx_still_makes_the_copy(self):
        self.add_builds(WRONG, RIGHT)
        refused = "\nport_causes.KEEP_THE_ZEROS = ['-fno-such-flag']"
        self.env = self.at_startup(OTHER_FLAG.format("-DIS_COPY") + refused)
        self.assertRegex(self.failure(""), NAMED)

    def test_a_slow_copy_gets_no_second_try(self):
        self.add_builds(WRONG, ENDLESS)
        self.assertNotIn("zero", self.failure("", time_limit=ROOMY_LIMIT))
        self.assertEqual(self.runs_of_the_copy(), 1)

    def test_it_may_explain_a_timeout(self):
        self.add_builds(ENDLESS, RIGHT, checked=RIGHT)
        self.assertRegex(self.failure("", time_limit=ROOMY_LIMIT), rf"\ATLE .*\n.*{NAMED}")

    def test_if_the_result_changes_by_itself_the_copy_must_pass_each_time(self):
        self.add_builds(CHANGING, RIGHT)
        self.assertRegex(self.failure(""), f"changes from run to run{NAMED}")
        self.add_builds(CHANGING, 'printf("%d", run < 4)')
        self.assertNotIn("zero", self.failure(""))

    def test_an_input_with_no_answer_gets_the_copy_only_after_a_crash(self):
        (self.root / "demo/samples/a.out").unlink()
        self.add_builds("return 3", WRONG)
        self.assertIn(f"{EVIDENCE}runs to its end\n", self.failure())
        self.add_builds(WRONG, WRONG)
        self.assertNotIn("zero", self.failure())

    def test_it_is_not_tried_beside_another_cause_of_the_language(self):
        self.add_builds('freopen("absent", "r", stdin)', RIGHT)
        self.assertIn("turn `freopen` into a comment", self.failure("5"))
        self.assertEqual(self.runs_of_the_copy(), 0)

    def test_the_copy_has_the_sites_flags(self):
        self.add_builds(WRONG, 'typeof(BOJ) one = BOJ; printf("%d", one)')
        self.record_judge('site = "Baekjoon"\nport = "port.cpp"')
        self.assertRegex(self.failure(""), NAMED)

    def test_nothing_is_said_if_the_compiler_lacks_the_flag(self):
        self.add_builds(WRONG, RIGHT)
        self.record_judge('port = "port.cpp"')
        self.env = self.at_startup(OTHER_FLAG.format("-fno-such-flag"))
        self.assertRegex(self.failure(""), r"the output was:\n    2\n0/1 samples passed\n\Z")
