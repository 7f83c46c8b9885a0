"""Which of the C++ compiler's messages the user sees."""

import os
import subprocess
from pathlib import Path
from unittest import TestCase

from project.cpp_messages import first_error, readable, without_later_errors
from project.cpp_source import unusual_spaces
from project.toolchain import find_cxx
from tests.sandbox import PORT, LonePortTest

ENDL_AFTER_CIN = """#include <iostream>
using namespace std;
int main() { int n; cin >> n >> endl; }
"""
NOT_CONST = """#include <iostream>
#include <queue>
struct Node { bool operator<(Node& other) { return false; } };
int main() { std::priority_queue<Node>().push(Node()); }
"""
CIN_INTO_A_ROW = """#include <iostream>
int grid[10][10];
int main() { std::cin >> grid[0]; }
"""
NO_ORDER = """#include <algorithm>
struct Point { int y, x; } points[3];
int main() { std::sort(points, points + 3); }
"""
AMBIGUOUS = """#include <algorithm>
using namespace std;
int count;
int main() { return count; }
"""
TWO_TYPES = """#include <algorithm>
int main() { return std::max(1LL, 0); }
"""
STOI_OF_A_CHAR = """#include <string>
int main() { return std::stoi('1'); }
"""
CHAR_INDEX = """#include <cstdio>
volatile int counts[128];
int main() { char letter = getchar(); int count = counts[letter]; puts("1"); }
"""
# On every system, this ends the compiler's lines as they end on Windows.
WINDOWS_COMPILER = r"""
from project import toolchain

def output_of(*arguments, run=toolchain.output_of, **options):
    succeeded, output = run(*arguments, **options)
    return succeeded, b"\r\n".join(output.splitlines())

toolchain.output_of = output_of
"""
# In these outputs, a `-` marks each line that is left out.
GXX = """\
-In file included from /lib/string:48,
-                 from Main.cpp:1:
 /lib/function.h: In instantiation of 'less':
-/lib/heap.h:140:48:   required from 'push_heap'
 Main.cpp:7:9:   required from 'void add(T)'
 Main.cpp:12:17:   required from here
 /lib/function.h:408:20: error: no match for 'operator<'
   408 |       { return __x < __y; }
-/lib/function.h:408:20: note: there are 4 candidates
-Main.cpp:8:28: note: candidate: 'operator<(int, int)' (built-in)
-Main.cpp:8:28: note:   no known conversion for argument 1
-C:/lib/iterator.h:451:5: note: candidate 2: 'operator<'
-  451 |     operator<(const reverse_iterator<_Iterator>& __x,
-In file included from /lib/string:47:
-Main.cpp:5:17: note: cannot convert 'Node'
 Main.cpp:6:10: note: candidate: 'bool Node::operator<(Node&)'
 Main.cpp:6:10: note:   conversion of argument 1 would be ill-formed:
-/lib/pair.h:9:5: note: candidate: 'operator<'
 /lib/pair.h:9:5: error: no type named 'type'
 Main.cpp:10:3: error: 'queue' was not declared in this scope
 Main.cpp:6:1: note: did you forget to '#include <queue>'?
   +++ |+#include <queue>
 Main.cpp:9:5: warning: 'int y1' redeclared
 /lib/math.h:224:1: note: previous declaration 'double y1(double)'
-/lib/pair.h:9:5: note: candidate: 'operator<'
 some words of another compiler
 Main.cpp:7:35: error: no matching function for call to 'max(long long int&, int)'
 /lib/algobase.h:254:5: note: candidate: 'std::max(const _Tp&, const _Tp&)'
 Main.cpp:7:35: note:   deduced conflicting types
 /lib/algobase.h: In substitution of 'max':
-/lib/algo.h:5746:5: note: candidate: 'std::max(initializer_list<_Tp>)'
-Main.cpp:7:35: note:   mismatched types
"""
GXX_16 = """\
 Main.cpp:5:14: error: no match for 'operator>>'
-  • there are 3 candidates
-In file included from /lib/iostream:44,
-                 from Main.cpp:1:
-    • candidate 1: 'operator>>(bool&)'
-      /lib/istream:176:7:
-      • template argument deduction/substitution failed:
-        •   cannot convert 'std::endl'
-          Main.cpp:5:17:
-      • error: cannot bind 'bool&'
-        Main.cpp:8:32:
-      • possible fix: dereference with '*'
     • candidate 2: 'operator>>(Node&)'
       Main.cpp:6:10:
       • candidate expects 2 arguments, 3 provided
       • error: cannot bind 'Node&'
-    • candidate 3: 'operator<<(_Ostream&&, const _Tp&)'
-        • error: no type named 'type'
 /lib/algo.h:1781:21: error: no match for call to '(std::less<void>) (Point&, Point&)'
-    • candidate 1: 'std::less<void>::operator()(_Tp&&, _Up&&)'
         • error: no match for 'operator<'
           /lib/function.h:600:44:
 Main.cpp:4:21: error: reference to 'count' is ambiguous
-  • there are 2 candidates
     • candidate 1: 'std::count(_IIter, _IIter, const _Tp&)'
       /lib/algo.h:4046:5:
     • candidate 2: 'int count'
       Main.cpp:3:5:
"""
CLANG = """\
-In file included from Main.cpp:1:
 /lib/comp.h:40:18: error: invalid operands to binary expression
-/lib/sort.h:47:32: note: in instantiation of 'sort<(lambda at Main.cpp:9:3)>' requested here
 Main.cpp:9:30: note: in instantiation of 'sort' requested here
-/lib/pair.h:517:1: note: candidate template ignored: could not match 'pair'
-  517 | operator<(const pair<_T1, _T2>& __x, const pair<_U1, _U2>& __y) {
 Main.cpp:3:6: note: candidate function not viable
-/lib/istream:252:18: note: candidate function not viable
-  252 |   basic_istream& operator>>(float& __f);
 1 error generated.
"""


class FormTest(TestCase):
    def test_only_the_librarys_insides_are_left_out(self):
        for marked in (GXX, GXX_16, GXX_16.replace("•", "*"), CLANG):
            for line_end in ("\n", "\r\n"):
                output = line_end.join(line[1:] for line in marked.splitlines())
                kept = [line[1:] for line in marked.splitlines() if line[0] == " "]
                self.assertEqual(readable(output, Path("Main.cpp")).splitlines(), kept)

    def test_three_errors_stay_with_their_notes(self):
        error = 'Main.cpp:3:1: error: bad\n    3 | puts("a: error: b");\nMain.cpp:2:1: note: here\n'
        three = "Main.cpp:1:1: warning: odd\n" + 3 * error
        self.assertEqual(without_later_errors(three), three)
        for start in (
            "",
            "Main.cpp: In function 'int main()':\n",
            "In file included from a.h:1,\n     from Main.cpp:1:\na.h: At global scope:\n",
            "a.h: In instantiation of 'less':\nMain.cpp:12:17:   required from here\n",
        ):
            more = "more errors follow, but only the first 3 are shown"
            self.assertEqual(without_later_errors(three + start + error), three + more)

    def test_the_first_error_may_be_the_linkers(self):
        summary = "collect2: error: ld returned 1 exit status"
        undefined = "Main.cpp:3: undefined reference to `N'"
        for output, error in [
            (f"ld: a.o: in function `main':\n/scratch/{undefined}\n{summary}", undefined),
            (f"ld: warning: a\nld: cannot find -lasan\n{summary}", "ld: cannot find -lasan"),
            (f'a.h:1: warning: b\n  1 | puts("error: ");\n{summary}', summary),
            ("it does not compile", ""),
        ]:
            self.assertEqual(first_error(output, Path("Main.cpp")), error)


class ReportTest(LonePortTest):
    def errors(self, source):
        self.add_port(source)
        reports = self.reports(status=1)
        for report in reports:
            self.assertLess(report.count("\n"), 20, report)
            self.assertNotIn("included from", report)
        return reports

    def test_the_first_candidate_says_why_a_call_does_not_fit(self):
        for source, reason in [(TWO_TYPES, "conflicting types"), (STOI_OF_A_CHAR, "conversion")]:
            for report in self.errors(source):
                self.assertIn(reason, report)
                self.assertNotRegex(report, "initializer_list|wstring")

    def test_the_compilers_lines_end_as_our_own_do(self):
        self.add_port(TWO_TYPES.replace("\n", "\r\n"))
        stderr = self.script("judge", status=1, env=self.at_startup(WINDOWS_COMPILER)).stderr
        self.assertIn(b"conflicting types", stderr)
        self.assertNotIn(b"\r", stderr.replace(os.linesep.encode(), b""))

    def test_the_librarys_operators_are_left_out(self):
        for report in self.errors(ENDL_AFTER_CIN):
            self.assertRegex(report, r"port\.cpp:3:.*error: ")
            self.assertNotIn("candidate", report)

    def test_the_users_own_candidate_stays(self):
        for report in self.errors(NOT_CONST):
            self.assertIn("port.cpp:4:", report)
            self.assertRegex(report, r"(?s)error: .*port\.cpp:3:.*operator<")

    def test_the_users_meaning_of_an_ambiguous_name_stays(self):
        for report in self.errors(AMBIGUOUS):
            self.assertRegex(report, r"(?s)is ambiguous.*port\.cpp:3:")
            self.assertIn("std::count", report)

    def test_a_mistake_above_the_includes_gives_a_short_report(self):
        self.add_port(f"include <algorithm>\n#include <iostream>\n{PORT}")
        for report in self.reports(status=1):
            self.assertRegex(report, r"compile\nport\.cpp:1:\d+: error: ")
            self.assertLess(report.count("\n"), 30, report)

    def test_only_the_first_three_errors_are_shown(self):
        for report in self.errors("".join(f"int a{n} = absent{n};\n" for n in range(1, 6))):
            self.assertRegex(report, r"(?s)absent1.*absent2.*absent3.*\nmore errors follow")
            self.assertNotIn("absent4", report)

    def test_reading_into_a_row_gives_a_short_report(self):
        self.add_port(CIN_INTO_A_ROW)
        report = self.report("judge", status=1)
        self.assertRegex(report, r"port\.cpp:3:.*error: ")
        self.assertLess(report.count("\n"), 30, report)

    def test_a_sort_with_no_order_names_the_missing_operator(self):
        if b"clang" in subprocess.check_output([find_cxx(), "--version"]):
            self.skipTest("clang's errors do not name the operator")
        self.add_port(NO_ORDER)
        self.assertIn("operator<", self.report("judge", status=1))

    def test_a_char_as_an_index_gets_no_warning_unless_it_is_negative(self):
        self.add_port(CHAR_INDEX)
        self.assertNotRegex(self.report("judge", "a"), "warning|fault")
        self.assertRegex(self.report("judge", "가"), r"finds a fault .*index.*\n    port\.cpp:3: ")

    def test_a_linkers_error_stays(self):
        for report in self.errors("int absent(); int main() { return absent(); }"):
            self.assertRegex(report, r"(?is)undefined.*absent")

    def test_a_warning_is_made_short_too(self):
        self.add_port(f"#include <memory>\n{PORT}std::auto_ptr<int> pointer;")
        for report in self.reports():
            self.assertRegex(report, r"port\.cpp:4:.*warning: .*deprecated")
            self.assertNotIn("included from", report)


class UnusualSpaceTest(LonePortTest):
    advice = "; replace all such characters with ordinary spaces\n"

    def test_the_first_one_is_named_in_place_of_the_errors_that_it_causes(self):
        self.add_port(f"// 가\xa0나\r\n/*\r\n*/\r\n\u200b\u200bint a;\r\n\xa0\xa0{PORT}")
        seen = "port.cpp:4: this line has the invisible character U+200B"
        for report in self.reports(status=1):
            self.assertIn(f"it does not compile\n{seen}{self.advice}", report)
            self.assertEqual(report.count("error: "), 1, report)

    def test_it_hides_no_error_of_another_line(self):
        self.add_port("\n#define UNUSED \u200b\nint main() { return absent; }")
        report = self.report("judge", status=1)
        self.assertRegex(report, rf"(?s)error: .*absent.*port\.cpp:2: .*U\+200B{self.advice}")

    def test_a_port_that_compiles_gets_no_advice(self):
        self.add_port(f"#define UNUSED \u200b\n{PORT}")
        self.assertNotIn("U+", self.report("judge"))

    def test_each_kind_is_found_but_only_in_code(self):
        for space in "\xa0\u2003\u200b\u202f\u3000\ufeff":
            harmless = f'\ufeff// {space}\n/* {space} */ auto 가 = "{space}", b = R"(\n{space})";\n'
            self.assertEqual(unusual_spaces(harmless.encode()), {})
            self.assertEqual(unusual_spaces(f"{harmless}int{space}c;".encode()), {4: space})
        self.assertEqual(unusual_spaces("int 가; // 나".encode("cp949")), {})
