"""Which of the C++ compiler's messages the user sees."""

from pathlib import Path
from unittest import TestCase

from project.cpp_messages import readable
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
AMBIGUOUS = """#include <algorithm>
using namespace std;
int count;
int main() { return count; }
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
       • error: cannot bind 'bool&'
         Main.cpp:8:32:
     • candidate 2: 'operator>>(Node&)'
       Main.cpp:6:10:
       • candidate expects 2 arguments, 3 provided
"""
CLANG = """\
-In file included from Main.cpp:1:
 /lib/comp.h:40:18: error: invalid operands to binary expression
-/lib/sort.h:47:32: note: in instantiation of 'sort<(lambda at Main.cpp:9:3)>' requested here
 Main.cpp:9:30: note: in instantiation of 'sort' requested here
-/lib/pair.h:517:1: note: candidate template ignored: could not match 'pair'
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


class ReportTest(LonePortTest):
    def errors(self, source):
        self.add_port(source)
        reports = self.reports(status=1)
        for report in reports:
            self.assertLess(report.count("\n"), 20, report)
            self.assertNotIn("included from", report)
        return reports

    def test_the_librarys_candidates_are_left_out(self):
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

    def test_a_linkers_error_stays(self):
        for report in self.errors("int absent(); int main() { return absent(); }"):
            self.assertRegex(report, r"(?is)undefined.*absent")

    def test_a_warning_is_made_short_too(self):
        self.add_port(f"#include <memory>\n{PORT}std::auto_ptr<int> pointer;")
        for report in self.reports():
            self.assertRegex(report, r"port\.cpp:4:.*warning: .*deprecated")
            self.assertNotIn("included from", report)
