"""What counts as the same output, and how a difference is told."""

import filecmp
import tracemalloc

from judging.compare import SMALL_ERROR, differences, is_reordered, padding, real_number_error
from judging.excerpts import around_line, both_ends, printed_lines
from project.toolchain import MB
from tests.sandbox import FolderTest


class ComparisonTest(FolderTest):
    def compare(self, expected, actual, tolerance=None):
        self.write({"answer": expected, "output": actual})
        filecmp.clear_cache()
        return differences(self.root / "answer", self.root / "output", tolerance)

    def test_what_a_judge_ignores(self):
        for expected in (b"1 2\n3", b"1 2  \r\n3\r\n", b"1 2\n3\n \n\n", b"\xef\xbb\xbf1 2\n3\n"):
            self.assertEqual(self.compare(expected, b"1 2 \n3\n\n"), [])

    def test_what_it_does_not(self):
        for expected, actual, message in [
            (b"1 2", b"1  2", "line 1: expected '1 2', got '1  2'"),
            (b"1", b" 1", "line 1: expected '1', got ' 1'"),
            (b"1", b"1\t", r"line 1: expected '1', got '1\t'"),
            (b"1.0", b"1", "line 1: expected '1.0', got '1'"),
            (b"1\n2", b"1\n\n2", "line 2: expected '2', got ''"),
            (b"1\n2", b"1\n", "line 2: expected '2', got the end of the output"),
            (b"", b"1", "line 1: expected the end of the output, got '1'"),
            (b"1", b"\xef\xbb\xbf1", r"line 1: expected '1', got '\ufeff1'"),
            (b"1 2", b"1\xc2\xa02", r"line 1: expected '1 2', got '1\xa02'"),
        ]:
            self.assertEqual(self.compare(expected, actual)[0], message)

    def test_a_no_break_space_in_the_answer_is_a_space(self):
        for actual in ("1 2\n", "1\xa02\n"):
            for tolerance in (None, 1e-6):
                self.assertEqual(self.compare("1\xa02\xa0\r\n\xa0", actual, tolerance), [])
        self.assertEqual(self.compare("1\xa02", "12")[0], "line 1: expected '1 2', got '12'")

    def test_padding_is_two_spaces_beyond_the_answers(self):
        for expected, actual, messages in [
            ("a\nb", "a \r\nb \n \n", []),
            ("a  \r\nb\xa0\xa0\nc  ", "a   \nb  \nc", []),
            ("a\nb\nc", "a \nb  \r\nc   ", ["line 2 ends with 2"]),
            ("a \n", "a    ", ["line 1 ends with 3"]),
            ("a", "a\n  \n", ["line 2 ends with 2"]),
        ]:
            self.assertEqual(self.compare(expected, actual), [])
            found = padding(self.root / "answer", self.root / "output")
            self.assertEqual([line.partition(" extra")[0] for line in found], messages)

    def test_differing_lines_are_counted(self):
        details = self.compare("1\n2\n3\n4\n", "1\n0\n3\n")
        self.assertEqual(details, ["line 2: expected '2', got '0'", "2 lines differ"])

    def test_a_long_line_is_shown_around_the_difference(self):
        message, _ = self.compare("0" * 5000 + "1" + "0" * 500, "0" * 5501)
        self.assertRegex(message, r"expected \.\.\.'0{30}10{29}'\.\.\., got \.\.\.'0{60}'")
        message, _ = self.compare("가" * 50 + "a1", "가" * 50 + "a2")
        self.assertRegex(message, r"expected \.\.\.'가+a1', got \.\.\.'가+a2'")

    def test_an_answer_in_another_encoding_is_named(self):
        for encoding in ("utf-16", "cp949"):
            self.assertIn("not UTF-8", self.compare("답".encode(encoding), "답")[1])

    def test_tolerance_is_absolute_or_relative(self):
        for expected, actual in [
            ("0.6666667\n2.000000", "0.6666666666666666\n2"),
            ("#1 0.5 m", "#1 0.500001 m"),
            ("0", "-1e-6"),
            ("-1000000000", "-1000001000"),
        ]:
            self.assertEqual(self.compare(expected, actual, 1e-6), [])

    def test_tolerance_excuses_nothing_else(self):
        for expected, actual in [
            ("0.5", "0.500002"),
            ("1000000000", "1000001001"),
            ("1000000000", "1000001000.0005"),
            ("#1 0.5", "#2 0.5"),
            ("0.5", "0.5 0.5"),
            ("0.5 0.5", "0.5"),
            ("0.5", "NaN"),
            ("inf", "1"),
            ("1e999", "1"),
            ("10", "1_0"),
            ("1", "9" * 2_000_000),
        ]:
            summary = self.compare(expected, actual, 1e-6)[-1]
            self.assertEqual(summary, "1 line differs, with a tolerance of 1e-06")

    def test_an_error_is_found_only_if_it_is_slight_and_only_in_real_numbers(self):
        for expected, actual, error in [
            ("#1 0.333333333\r\n2.000 m\r\n", "#1 0.33333\n2 m\n\n", SMALL_ERROR),
            ("0.0", "-1e-9", SMALL_ERROR),
            ("0", "-1e-9", None),
            ("#1 7654321", "#1 7.65432e+06", None),
            ("7000000", "7e+06", 0),
            ("0.5", "0.51", None),
            ("100.0 0.00 1e2", "100 -0.00 100", 0),
            ("007", "7", None),
            ("1000000000", "1000000001", None),
            ("0.3333 7", "0.33333 8", None),
            ("0.3333\nYES", "0.33333\nNO", None),
            ("0.3333\n1.0", "0.33333", None),
            ("0.5 0.5", "0.5  0.5", None),
        ]:
            self.assertNotEqual(self.compare(expected, actual), [])
            found = real_number_error(self.root / "answer", self.root / "output")
            self.assertEqual(found, error, actual)

    def around(self, number, expected, actual):
        self.write({"answer": expected, "output": actual})
        return around_line(number, self.root / "answer", self.root / "output")

    def test_the_lines_around_a_difference_are_found_in_the_middle_of_a_huge_output(self):
        text = "".join(f"{number}\r\n" for number in range(1, 600_000))
        shown = ["from line 299,990, the output was:", *map(str, range(299_990, 300_011)), "..."]
        self.assertEqual(self.around(300_000, text, text), shown)

    def test_line_counts_are_given_only_if_they_differ_without_the_final_blank_lines(self):
        self.assertEqual(self.around(1, "\ufeff1\r\n\xa0\r\n", "2\n\n\n"), ["the output was:", "2"])
        counts = "the output ends at line 1, and the answer at line 40"
        self.assertEqual(
            self.around(40, "1" + "\n" * 39 + "2", "1"), [counts, "the output was:", "1"]
        )
        self.assertEqual(self.around(1, "1", ""), ["the output was empty"])

    def test_a_reordered_output_has_each_line_as_often_as_the_answer(self):
        for expected, actual, has_same_lines in [
            ("\ufeff1\r\n2 \r\n3\r\n\r\n", "3\n1\n2", True),
            ("1\n\n2", "\n1\n2", True),
            ("1\n2", "1\n\n2", False),
            ("1\n1\n2", "2\n2\n1", False),
            ("1\n2", "2", False),
            ("1 2", "2 1", False),
        ]:
            self.assertNotEqual(self.compare(expected, actual), [])
            found = is_reordered(self.root / "answer", self.root / "output")
            self.assertEqual(found, has_same_lines, actual)

    def test_memory_does_not_grow_with_the_number_of_lines(self):
        text = (b"7" * 999 + b"\n") * 10_000
        wrong = text + b"1"
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        self.assertEqual(self.compare(text, wrong)[-1], "1 line differs")
        self.assertLess(tracemalloc.get_traced_memory()[1], MB)

    def test_a_huge_stderr_is_shown_by_its_ends(self):
        self.write({"stderr": "first\n" + "x" * 3 * MB + "!\nlast\n"})
        first, start, gap, end, last = both_ends(printed_lines(self.root / "stderr"), 20)
        self.assertEqual((first, gap, last), ("first", "...", "last"))
        self.assertRegex(start + end, r"\A(x{140} \.\.\. x{59}.){2}(?<=!)\Z")
