"""What both commands report of a C++ port's checked build, and the limits of that build."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path
from unittest import TestCase, mock, skipUnless

from diagnosis import checked_build
from diagnosis.findings import Finding, Kind
from diagnosis.port_causes import PortExaminer
from diagnosis.port_check import PortCheck
from judging.samples import Sample
from judging.trial import Trial
from judging.verdicts import Result
from project.cpp_source import without_optimize_pragmas
from project.toolchain import ROOT
from tests.sandbox import PORT, ROOMY_LIMIT, LonePortTest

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
WITHOUT_SANITIZER = """from diagnosis import port_check
port_check.HAS_SANITIZER = False
"""
NOTE = "note: the checked build of port.cpp {}, so a fault may be hidden"
FIRST = Path("samples/a.in")


def at_its_start(code):
    return f"#include <cstdlib>\n#include <new>\nstruct S {{ S() {{ {code} }} }} s;"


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

    def test_the_first_failure_shows_its_fault_unless_a_pass_has_shown_the_same(self):
        self.add_port(FAULTY)
        self.write({"demo/samples/a.in": "m 100000", "demo/samples/b.out": "2"})
        self.write({"demo/samples/c.in": "v 4", "demo/samples/c.out": "2"})
        for order, lines in [("a 4", ["12", "10"]), ("m 200000", ["12"])]:
            self.write({"demo/samples/b.in": order})
            for report in self.reports(status=1):
                self.assertEqual(report.count(HEADLINE), len(lines), report)
                self.assertEqual(re.findall(r"(?m)^    port\.cpp:(\d+)", report), lines)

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

    def test_it_alone_leaves_out_the_ports_optimize_pragma(self):
        # g++ takes `-fwrapv` from the pragma, and would then find no overflow.
        source = f'\ufeff# pragma GCC \\\r\n optimize("O3,wrapv") // 최적화\r\n{FAULTY}'
        self.add_port(source)
        for report in self.reports("m 100000"):
            self.assertRegex(report, rf"{HEADLINE}signed integer overflow.*\n    port\.cpp:14: ")
        self.assertEqual((self.submissions / "demo.cpp").read_bytes(), source.encode())

    def test_a_bad_index_after_a_timeout_is_not_blamed_on_an_endless_loop(self):
        self.add_port(FAULTY.replace("order == 'l'", "order == 'a'"))
        report = self.report("judge", "a 4", time_limit=0.2, status=1)
        self.assertRegex(report, rf"\ATLE .*\n(    .*\n)+    {HEADLINE}.*index")
        self.assertNotIn("endless", report)

    def test_a_port_may_use_the_names_of_headers_that_it_does_not_include(self):
        names = "using namespace std; int plus, move, pair; int sum = plus + move + pair;"
        self.add_port(PORT + names)
        self.assertEqual(self.script("bundle").err, "")

    def test_a_check_that_stops_early_gets_one_line(self):
        self.write({"demo/samples/b.in": "", "demo/samples/b.out": "1"})
        for code, what_happened in [
            (at_its_start("exit(1);"), f"stopped early on {FIRST}"),
            (at_its_start("throw std::bad_alloc();"), f"ran out of memory on {FIRST}"),
        ]:
            self.add_port(only_when_checked(code))
            for script in ("judge", "bundle"):
                message = self.script(script, "--time-limit=60").err
                self.assertEqual(message, NOTE.format(what_happened) + "\n")

    def test_a_build_that_cannot_be_made_gets_its_first_error_in_one_line(self):
        note = NOTE.format("could not be made")
        for code, error in [
            ("#warning early\n#error one\n#error two", r"port\.cpp:3:.*error: .*one"),
            ("int absent(); int n = absent();", r".*undefined reference to .*absent.*"),
        ]:
            self.add_port(only_when_checked(code))
            for script in ("judge", "bundle"):
                message = self.script(script).err
                self.assertRegex(message, rf"\A{note}; {error}\n\Z")
                self.assertNotRegex(message, r"scratch-\w+.tmp|Main\.cpp")

    def test_a_slow_sample_gets_a_note_and_takes_no_time_from_the_next(self):
        spin = "#ifdef _GLIBCXX_DEBUG\nfor (volatile char spin = order; spin == 's';) {}\n#endif\n"
        self.add_port(FAULTY.replace('    puts("1")', f'{spin}puts("1")'))
        note = NOTE.format(f"did not finish {FIRST} in {ROOMY_LIMIT} s")
        for report in self.reports("s 0", "a 4", time_limit=ROOMY_LIMIT):
            self.assertIn(f"{note}; `--time-limit` gives the check longer\n", report)
            self.assertRegex(report, rf"AC .*b\.in\n    {HEADLINE}")
            self.assertIn("2/2 samples passed", report)

    @skipUnless(sys.platform == "linux", "only the sanitizer can hold a run to its memory")
    def test_a_run_is_stopped_at_one_gigabyte(self):
        # If it were not stopped, it would go on to a division by zero.
        hog = "memset(kept = new char[1200 << 20], 1, 1200 << 20); sleep(2); zero = 1 / zero;"
        start = "#include <cstring>\n#include <unistd.h>\nchar *kept; volatile int zero;\n"
        self.add_port(only_when_checked(start + at_its_start(hog)))
        note = NOTE.format(f"ran out of memory on {FIRST}")
        self.assertEqual(self.script("bundle", "--time-limit=60").err, note + "\n")


class PragmaTest(TestCase):
    def test_it_is_left_out_however_it_is_spaced(self):
        for text in [
            '#pragma GCC {}("O3")\n#pragma GCC {} "unroll-loops"\n',
            '  #\tpragma  GCC\t{} ("O3") /* 빠르게\r\n*/\r\n',
            '/* a */ # /* b */ pragma/* c\n*/GCC \\\r\n{}("O3", \\\n"inline")\n',
            """char quote = '"'; // it's\n#pragma GCC {}(3)""",
        ]:
            before, after = (text.replace("{}", word) for word in ("optimize", "left_out"))
            changed = without_optimize_pragmas(before.encode("cp949"))
            self.assertEqual(changed, after.encode("cp949"))

    def test_text_that_only_looks_like_it_stays(self):
        for source in [
            b'puts("#pragma GCC optimize(3)");',
            b'puts(R"(\n#pragma GCC optimize("O3")\n)");',
            b'#pragma GCC target("avx2")\nvoid optimize();',
            b"#pragma GCC /* a */ diagnostic push\nvoid /* b */ optimize();",
        ]:
            self.assertEqual(without_optimize_pragmas(source), source)


class RuleTest(TestCase):
    def check(self, verdicts, time_limit=2):
        """Each checked run's time limit, and the notes, if no checked run ever finishes."""
        limits = []

        def run_out_of_time(_program, _sample, time_limit, _env):
            limits.append(time_limit)
            run = mock.Mock(seconds=time_limit, time_limit=time_limit)
            run.printed_too_much.return_value = False
            return nullcontext(run)

        examiner = PortExaminer(mock.Mock(), Trial([], time_limit, None), mock.Mock(), ROOT)
        examiner.checks.program = mock.Mock()
        examiner.explanation = lambda _result, fault: fault
        with mock.patch.object(checked_build, "run_once", run_out_of_time):
            with mock.patch.object(checked_build, "tell") as tell:
                for number, verdict in enumerate(verdicts.split(), 1):
                    result = Result(Sample(Path(f"{number}.in"), None), mock.Mock(), verdict)
                    self.assertIsNone(examiner.diagnose(result))
        return limits, [re.search(r"\d+\.in", call.args[0])[0] for call in tell.call_args_list]

    def test_each_sample_gets_three_seconds_or_the_time_limit(self):
        self.assertEqual(self.check("-- RE"), ([3, 3], ["1.in"]))
        self.assertEqual(self.check("AC AC", time_limit=10), ([10, 10], ["1.in"]))

    def test_only_the_first_sample_that_did_not_end_is_checked_and_it_gets_no_note(self):
        self.assertEqual(self.check("TLE OLE TLE"), ([3], []))
        self.assertEqual(self.check("OLE TLE AC"), ([3, 3], ["3.in"]))

    def test_after_two_slow_checks_only_the_first_failure_is_checked(self):
        self.assertEqual(self.check("AC " * 50), ([3, 3], ["1.in"]))
        for failure in ("WA", "RE", "TLE"):
            self.assertEqual(self.check(f"AC -- AC {failure} AC WA"), ([3, 3, 3], ["1.in"]))
        self.assertEqual(self.check("WA AC AC RE"), ([3, 3], ["1.in"]))

    def test_a_fault_repeats_another_only_with_its_kind_and_its_line(self):
        placed, unplaced = Finding(Kind.OTHER, "index 4", "a:1"), Finding(Kind.OTHER, "index 4")
        self.assertTrue(placed._replace(message="index 5").repeats(placed))
        self.assertFalse(placed._replace(own_line="a:2").repeats(placed))
        self.assertFalse(placed._replace(kind=Kind.INTEGER_OVERFLOW).repeats(placed))
        self.assertFalse(placed._replace(subkind="division").repeats(placed))
        self.assertTrue(unplaced.repeats(unplaced))
        self.assertFalse(unplaced._replace(message="index 5").repeats(unplaced))

    def test_deep_recursion_is_not_slowed_by_a_newer_sanitizer(self):
        options = PortCheck.settings["ASAN_OPTIONS"].split(":")
        self.assertIn("detect_stack_use_after_return=0", options)
