"""What counts as the same output, and how a difference is told."""

import filecmp
import tracemalloc

from judging.compare import (
    Difference,
    first_padded_line,
    is_reordered,
    kind_of_difference,
    wrong_lines,
)
from judging.excerpts import around_line, both_ends, wrong_output
from judging.runs import printed_lines
from project.toolchain import MB
from tests.sandbox import FolderTest


class ComparisonTest(FolderTest):
    def compare(self, expected, actual, tolerance=None):
        """The report's lines, or none if the output is right."""
        self.write({"answer": expected, "output": actual})
        filecmp.clear_cache()
        arguments = self.root / "answer", self.root / "output", tolerance
        return wrong_output(*arguments) if any(wrong_lines(*arguments)) else []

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
        for expected, actual, padded in [
            ("a\nb", "a \r\nb \n \n", None),
            ("a  \r\nb\xa0\xa0\nc  ", "a   \nb  \nc", None),
            ("a\nb\nc", "a \nb  \r\nc   ", (2, 2)),
            ("a \n", "a    ", (1, 3)),
            ("a", "a\n  \n", (2, 2)),
        ]:
            self.assertEqual(self.compare(expected, actual), [])
            self.assertEqual(first_padded_line(self.root / "answer", self.root / "output"), padded)

    def test_five_wrong_lines_are_shown_and_all_are_counted(self):
        details = self.compare("1\n2\n" * 7, "1\n0\n" * 7)
        shown = [f"line {number}: expected '2', got '0'" for number in (2, 4, 6, 8, 10)]
        self.assertEqual(details[:7], [*shown, "7 lines differ", "the output was:"])

    def test_the_end_of_a_file_is_told_once(self):
        for expected, actual, last in [
            ("1\n2\n3\n4", "0", "expected '2', got the end of the output"),
            ("1", "0\n2\n3\n4", "expected the end of the output, got '2'"),
        ]:
            shown = ["line 1: expected '1', got '0'", f"line 2: {last}", "4 lines differ"]
            self.assertEqual(self.compare(expected, actual)[:3], shown)

    def test_a_long_line_is_shown_around_the_difference(self):
        message, summary, *_ = self.compare("0" * 5000 + "1" + "0" * 500, "0" * 5501)
        self.assertRegex(message, r"expected \.\.\.'0{30}10{29}'\.\.\., got \.\.\.'0{60}'")
        self.assertEqual(summary, "1 line differs")
        message, summary, *_ = self.compare("가" * 50 + "a1", "가" * 50 + "a2")
        self.assertRegex(message, r"expected \.\.\.'가+a1', got \.\.\.'가+a2'")
        self.assertEqual(summary, "1 line differs")

    def test_an_answer_in_another_encoding_is_named(self):
        for encoding in ("utf-16", "cp949"):
            self.assertIn("not UTF-8", self.compare("답".encode(encoding), "답")[1])
        details = self.compare("1\n답\n답".encode("cp949"), "2\n답\n답")
        self.assertEqual(sum("not UTF-8" in line for line in details), 1)
        self.assertNotIn("not UTF-8", "".join(self.compare(r"\udcff", "답")))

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
            summary = self.compare(expected, actual, 1e-6)[1]
            self.assertEqual(summary, "1 line differs, with a tolerance of 1e-06")

    def test_an_error_is_found_only_if_it_is_slight_and_only_in_real_numbers(self):
        for expected, actual, kind in [
            ("#1 0.333333333\r\n2.000 m\r\n", "#1 0.33333\n2 m\n\n", Difference.ROUNDING),
            ("0.0", "-1e-9", Difference.ROUNDING),
            ("0", "-1e-9", Difference.OTHER),
            ("#1 7654321", "#1 7.65432e+06", Difference.OTHER),
            ("7000000", "7e+06", Difference.NOTATION),
            ("0.5", "0.51", Difference.OTHER),
            ("100.0 0.00 1e2", "100 -0.00 100", Difference.NOTATION),
            ("007", "7", Difference.OTHER),
            ("1000000000", "1000000001", Difference.OTHER),
            ("0.3333 7", "0.33333 8", Difference.OTHER),
            ("0.3333\nYES", "0.33333\nNO", Difference.OTHER),
            ("0.3333\n1.0", "0.33333", Difference.OTHER),
            ("0.5 0.5", "0.5  0.5", Difference.OTHER),
        ]:
            self.assertNotEqual(self.compare(expected, actual), [])
            found = kind_of_difference(self.root / "answer", self.root / "output")
            self.assertEqual(found, kind, actual)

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

    def test_the_excerpt_stands_around_the_first_line_that_the_tolerance_does_not_excuse(self):
        details = self.compare("0.5\n" * 30, "0.50\n" * 29 + "0.6\n", 1e-6)
        self.assertEqual(details[2:], ["from line 20, the output was:", *["0.50"] * 10, "0.6"])

    def test_a_long_line_of_the_excerpt_loses_its_middle(self):
        for letter in "x가😀":
            for length in (199, 300, 100_000):
                line = f"<{letter * length}>"
                shown = f"<{letter * 139} ... {letter * 59}>"
                self.assertEqual(self.compare("1\n2", f"{line}\r\n{line}")[-2:], [shown, shown])
            self.assertEqual(self.compare("1", letter * 200)[-1], letter * 200)

    def test_an_output_is_called_empty_only_if_the_comparison_ignores_all_of_it(self):
        self.assertEqual(self.compare("1", " \r\n\n")[-1], "the output was empty")
        for output, shown in [("\xa0\xa0\n", r"\xa0\xa0"), ("\t", r"\t"), ("\ufeff", r"\ufeff")]:
            self.assertEqual(self.compare("1", output)[-2:], ["the output was:", shown])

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
        self.assertEqual(self.compare(text, wrong)[1], "1 line differs")
        self.assertLess(tracemalloc.get_traced_memory()[1], MB)

    def test_a_huge_line_is_not_decoded_or_split_into_words(self):
        # One such letter makes Python use four bytes for each letter of a text.
        line = "😀".encode() + b"7 " * 2 * MB
        tracemalloc.start()
        self.addCleanup(tracemalloc.stop)
        self.assertIn("1 line differs", self.compare("1", line, 1e-6)[1])
        kind = kind_of_difference(self.root / "answer", self.root / "output")
        self.assertIs(kind, Difference.OTHER)
        self.assertLess(tracemalloc.get_traced_memory()[1], 4 * len(line))

    def test_a_huge_stderr_is_shown_by_its_ends(self):
        self.write({"stderr": "first\n" + "x" * 3 * MB + "!\nlast\n"})
        first, start, gap, end, last = both_ends(printed_lines(self.root / "stderr"), 20)
        self.assertEqual((first, gap, last), ("first", "...", "last"))
        self.assertRegex(start + end, r"\A(x{140} \.\.\. x{59}.){2}(?<=!)\Z")
