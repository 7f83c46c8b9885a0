"""Each fault that the checked build finds in a C++ port, in both forms of that build."""

import signal
import sys
from contextlib import ExitStack
from unittest import TestCase, mock, skipIf, skipUnless

from diagnosis import port_check
from diagnosis.cpp_faults import read_fault
from diagnosis.findings import Kind
from judging.trial import Trial
from project.sites import SWEA
from project.toolchain import MB, ROOT, Program, scratch_folder
from tests.sandbox import SandboxTest, gxx_version

# The input is an order, and a number to work on.
PORT = """#include <algorithm>
#include <cassert>
#include <iostream>
#include <map>
#include <numeric>
#include <queue>
#include <stack>
#include <vector>
using namespace std;
int cells[4];
int depth(int n) { volatile int frame[8] = {n}; return n ? depth(n - 1) + frame[1] : 0; }
int no_return(int n) { int twice = 2 * n; if (n) return twice; }
struct Team { vector<int> members; };
// No range here is a heap or is sorted, so a check of the whole range would stop the program.
void check_long_ranges(int n) {
    vector<int> values(n);
    for (int i = 0; i < n; i++) values[i] = i % 3;
    binary_search(values.begin(), values.end(), 1);
    binary_search(values.begin(), values.end(), 1, less<int>());
    pop_heap(values.begin(), values.end());
    pop_heap(values.begin(), values.end(), less<int>());
}
int main() {
    string order; int n;
    cin >> order >> n;
    vector<int> list(4, n), mixed{3, 1, 2, 0};
    map<int, int> table{{1, 1}, {2, 2}};
    volatile int seen = 0;
    if (order == "array") seen = cells[n]; // 배열
    if (order == "add") seen = n + n;
    if (order == "subtract") seen = -9 - n;
    if (order == "multiply") seen = n * n;
    if (order == "negate") seen = -n;
    if (order == "divide") seen = 7 / n;
    if (order == "return") seen = no_return(n);
    if (order == "sum") seen = accumulate(list.begin(), list.end(), 0);
    if (order == "vector") seen = list[n];
    if (order == "string") seen = order[n];
    if (order == "queue") seen = queue<int>().front();
    if (order == "stack") seen = stack<int>().top();
    if (order == "erase") for (auto &entry : table) table.erase(entry.first);
    if (order == "grow") for (int value : list) list.push_back(value);
    if (order == "find") seen = table.find(n)->second;
    if (order == "advance") seen = *(list.begin() + n);
    if (order == "sort") sort(list.begin(), list.end(), less_equal<int>());
    if (order == "heap") pop_heap(mixed.rbegin(), mixed.rend());
    if (order == "search") seen = binary_search(mixed.begin(), mixed.end(), n);
    if (order == "range") sort(list.end(), list.begin());
    if (order == "at") seen = list.at(n);
    if (order == "stoi") seen = stoi(order);
    if (order == "pointer") seen = list.data()[n];
    if (order == "recurse") seen = depth(n);
    if (order == "assert") assert(n);
    if (order == "habits") { int *kept = new int[n], *freed = new int[n]; *kept = 0; delete freed; }
    if (order == "catch") try { seen = list.at(n); } catch (...) {}
    if (order == "swap") { swap(list, list); Team team{list}; swap(team, team); }
    if (order == "wild") seen = *(int*)(4096LL * n);
    if (order == "long") check_long_ranges(n);
    if (order == "talk") cerr << "Error: a singular iterator";
}
"""
INDEX_FAULT = "index (4 out of bounds|is out of range)"
COMPILER_FAULTS = [
    ("array 4", INDEX_FAULT),
    ("add 2000000000", "signed integer overflow"),
    ("subtract 2147483647", "signed integer overflow"),
    ("multiply 100000", "signed integer overflow"),
    ("negate -2147483648", "negation"),
    ("divide 0", "division by zero"),
]
LIBRARY_FAULTS = [
    ("vector 5", "^index 5 is out of range, as the size is 4$"),
    ("vector -1", "^index -1 is out of range, as the size is 4$"),
    ("string 9", "^an index is out of range$"),
    ("queue 0", "on an empty container$"),
    ("stack 0", "on an empty container$"),
    ("erase 0", "^an iterator is used after its element was erased"),
    ("grow 0", "^an iterator is used after .*`push_back`"),
    ("find 9", "^an iterator points outside its container"),
    ("advance 9", "^an iterator points outside its container"),
    ("heap 0", "^a priority queue is out of order"),
    ("search 2", "gets unsorted ones$"),
    ("range 0", "is used against its rules$"),
    ("at 5", "^an exception is not caught: index 5 is out of range, as the size is 4$"),
    ("stoi 0", "^an exception is not caught: std::invalid_argument$"),
    ("sum 2000000000", "^signed integer overflow"),
]


def line_of(code):
    return next(number for number, line in enumerate(PORT.splitlines(), 1) if code in line)


class HandlerTest(TestCase):
    """This is the form for Windows and macOS, but it works on Linux too."""

    has_sanitizer = False

    @classmethod
    def setUpClass(cls):
        SandboxTest.require_cxx()
        stack = ExitStack()
        cls.addClassCleanup(stack.close)
        stack.enter_context(mock.patch.object(port_check, "HAS_SANITIZER", cls.has_sanitizer))
        cls.folder = stack.enter_context(scratch_folder())
        port = cls.folder / "port.cpp"
        port.write_bytes(PORT.encode())
        real = Program(cls.folder / "Main", MB, PORT.encode())
        cls.build = port_check.PortCheck(port, real, Trial([], 60, None, SWEA))

    def fault(self, order, verdict="AC", status=0):
        sample = mock.Mock(input=self.folder / "input.txt")
        sample.input.write_text(order)
        result = mock.Mock(sample=sample, verdict=verdict, run=mock.Mock(status=status))
        # There is no real run, so there is no output to compare with.
        with mock.patch.object(self.build, "prints_a_different_output", return_value=False):
            fault = self.build.run_with_checks(result)
        self.assertFalse(self.build.has_given_a_note)
        return fault

    def assert_found(self, order, words, has_line=True):
        with self.subTest(order):
            _, message, own_line, _ = self.fault(order)
            self.assertRegex(message, words)
            self.assertNotRegex(message, "singular|irreflexive|ABRT|this->")
            if has_line:
                number = line_of(f'"{order.split()[0]}"')
                self.assertIn(f"port.cpp:{number}: if (order", own_line)
            else:
                self.assertIsNone(own_line)

    def test_the_compilers_checks_give_the_users_line(self):
        for order, words in COMPILER_FAULTS:
            self.assert_found(order, words)
        self.assertTrue(self.fault("array 4").own_line.endswith("// 배열"))

    def test_an_integer_overflow_is_a_kind_of_its_own(self):
        kinds = [self.fault(order).kind for order, _ in COMPILER_FAULTS]
        self.assertEqual(kinds, [Kind.OTHER, *[Kind.INTEGER_OVERFLOW] * 4, Kind.OTHER])

    def test_a_faults_subkind_does_not_change_with_its_numbers(self):
        self.assertEqual(self.fault("vector 5").subkind, self.fault("vector -1").subkind)
        self.assertNotEqual(self.fault("vector 5").subkind, self.fault("divide 0").subkind)

    def test_a_missing_return_names_its_function(self):
        _, message, own_line, _ = self.fault("return 0")
        self.assertIn("without returning a value", message)
        self.assertIn("int no_return", own_line)

    def test_a_fault_in_the_library_has_a_line_only_from_a_backtrace(self):
        for order, words in LIBRARY_FAULTS:
            self.assert_found(order, words, has_line=self.has_sanitizer)

    def test_a_comparison_that_is_not_strict(self):
        if gxx_version() < 6:
            self.skipTest("this library does not check comparisons")
        self.assert_found("sort 0", "^a comparison is not strict", has_line=self.has_sanitizer)

    def test_right_programs_that_look_like_those(self):
        orders = ["array 3", "vector 3", "string 6", "find 1", "at 3", "catch 9", "return 1"]
        for order in [*orders, "multiply 46340", "habits 5", "recurse 100000", "talk 0"]:
            self.assertIsNone(self.fault(order), order)

    def test_a_value_may_be_swapped_with_itself(self):
        self.assertIsNone(self.fault("swap 0"))

    def test_only_a_short_range_is_checked_as_a_whole(self):
        self.assertIn("unsorted", self.fault("long 99").message)
        self.assertIsNone(self.fault("long 100"))

    @skipIf(sys.platform == "win32" and not str(ROOT).isascii(), "the path has Korean in it")
    def test_a_failed_assert_is_not_told_again(self):
        self.assertIsNone(self.fault("assert 0", "RE"))


@skipUnless(sys.platform == "linux", "the sanitizer is used on Linux alone")
class SanitizerTest(HandlerTest):
    has_sanitizer = True

    def test_memory_is_checked_too(self):
        self.assert_found("pointer 4", r"^an index is out of range \(heap-buffer-overflow\)$")
        kind, _, own_line, _ = self.fault("recurse -1", "RE", -signal.SIGSEGV)
        self.assertEqual(kind, Kind.STACK_OVERFLOW)
        self.assertIn("int depth", own_line)

    def test_a_wild_pointer_is_put_in_plain_words(self):
        self.assert_found("wild 1", r"^a bad memory access \(SEGV\)$")

    def test_the_program_has_a_fixed_address_as_wsl_needs(self):
        # In the header of an ELF file, this byte is 2 for a fixed address, and 3 for any address.
        self.assertEqual(self.build.program.path.read_bytes()[16], 2)


class MessageTest(TestCase):
    def test_an_empty_container_is_known_in_the_words_of_each_library(self):
        for stderr in [
            "queue.h:168:\n    error: attempt to access an element in an empty container.",
            "queue.h:218: front(): Assertion '__builtin_expect(!this->empty(), true)' failed.",
            "queue.h:235: front(): Assertion '!this->empty()' failed.",
            "basic_string.h:1304: back(): Assertion '!empty()' failed.",
        ]:
            self.assertIn("an empty container", read_fault(stderr, ROOT).message)

    def test_the_words_of_macoss_library_are_known(self):
        flag = "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG"
        self.assertIn(flag, port_check.FLAGS)
        for words, plain in [
            ("vector[] index out of bounds", "an index is out of range"),
            ("out-of-bounds access in std::array<T, N>", "an index is out of range"),
            ("front() called on an empty vector", "an empty container"),
            ("string::back(): string is empty", "an empty container"),
            ("The heap given to pop_heap must be non-empty", "an empty container"),
            ("Comparator does not induce a strict weak ordering", "is not strict"),
            ("Would read out of bounds, does your comparator satisfy the strict-weak", "strict"),
            ("vector::erase(iterator) called with a non-dereferenceable iterator", "its rules"),
        ]:
            stderr = f"include/c++/v1/vector:1435: assertion __n < size() failed: {words}"
            self.assertIn(plain, read_fault(stderr, ROOT).message)
        stderr = "libc++abi: terminating due to uncaught exception of type std::out_of_range: map"
        self.assertIn("not caught: std::out_of_range", read_fault(stderr, ROOT).message)

    def test_the_users_own_assert_is_not_taken_for_the_librarys(self):
        self.assertIsNone(read_fault("Main.cpp:3: main(): Assertion `!empty()' failed.", ROOT))
