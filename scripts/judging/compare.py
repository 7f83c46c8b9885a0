"""Compares an output with its answer as a judge does, holding one line of each at a time."""

from __future__ import annotations

import codecs
import filecmp
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import zip_longest
from operator import methodcaller
from pathlib import Path
from typing import BinaryIO

SHOWN_COLUMNS = 60
NO_BREAK_SPACE = "\xa0".encode()
WORD = re.compile(rb"\S+")
NUMBER = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,4})?")
# A longer number must match exactly, because it could overflow the arithmetic.
MAX_NUMBER_LENGTH = 10_000
INTEGER = re.compile(rb"[-+]?\d+")
# A larger error is more likely to be a mistake than a matter of rounding.
SMALL_ERROR = 1e-3


def differences(answer: Path, output: Path, tolerance: float | None = None) -> list[str]:
    """Describes how the two differ, leaving aside the spaces at line ends."""
    first: list[str] = []
    count = 0
    for number, wanted, got in unequal_lines(answer, output, ignored=b" \r\n"):
        # Blank lines at the end of either file do not count.
        if not agree(wanted or b"", got or b"", tolerance):
            first = first or describe(number, wanted, got)
            count += 1
    if not count:
        return []
    margin = "" if tolerance is None else f", with a tolerance of {tolerance:g}"
    return [*first, ("1 line differs" if count == 1 else f"{count:,} lines differ") + margin]


def is_near_miss(answer: Path, output: Path) -> bool:
    """Whether some values differ, and all the words that differ are close real numbers."""
    has_difference = False
    for _, wanted, got in unequal_lines(answer, output, ignored=b" \r\n"):
        for left, right in word_pairs(wanted or b"", got or b""):
            if left != right:
                are_integers = INTEGER.fullmatch(left) and INTEGER.fullmatch(right)
                if are_integers or not is_close(left, right, SMALL_ERROR):
                    return False
                # `100` for `100.0` is a wrong format, which a tolerance would only hide.
                has_difference |= not is_close(left, right, 0)
    return has_difference


def is_reordered(answer: Path, output: Path) -> bool:
    """Whether both have the same lines. A sum of hashes ignores their order, and holds no text."""
    pairs = unequal_lines(answer, output, ignored=b" \r\n")
    return sum(hash(wanted) - hash(got) for _, wanted, got in pairs if wanted or got) == 0


def padding(answer: Path, output: Path) -> list[str]:
    """Names the first line that ends with at least two more spaces than the answer's line."""
    for number, wanted, got in unequal_lines(answer, output, ignored=b"\r\n"):
        if (surplus := final_spaces(got or b"") - final_spaces(wanted or b"")) > 1:
            return [f"line {number} ends with {surplus} extra spaces; the judge allows one"]
    return []


def final_spaces(line: bytes) -> int:
    return len(line) - len(line.rstrip(b" \r\n"))


def unequal_lines(
    answer: Path, output: Path, ignored: bytes
) -> Iterator[tuple[int, bytes | None, bytes | None]]:
    """Yields the number, the answer and the output of each line that may differ.

    The bytes in `ignored` are cut from the end of each line. None stands for the end of a file.
    """
    if filecmp.cmp(answer, output, shallow=False):
        return
    with answer.open("rb") as expected, output.open("rb") as actual:
        if expected.read(len(codecs.BOM_UTF8)) != codecs.BOM_UTF8:
            expected.seek(0)
        pairs = zip_longest(lines(expected, ignored), lines(actual, ignored))
        for number, (wanted, got) in enumerate(pairs, 1):
            if wanted == got:
                continue
            # Text copied from the web has no-break spaces. The output may repeat the input's.
            if wanted and NO_BREAK_SPACE in wanted:
                wanted = wanted.replace(NO_BREAK_SPACE, b" ").rstrip(ignored)
                got = got and got.replace(NO_BREAK_SPACE, b" ").rstrip(ignored)
            yield number, wanted, got


def lines(file: BinaryIO, ignored: bytes) -> Iterator[bytes]:
    return map(methodcaller("rstrip", ignored), file)


def agree(wanted: bytes, got: bytes, tolerance: float | None) -> bool:
    if tolerance is None:
        return wanted == got
    return all(is_close(left, right, tolerance) for left, right in word_pairs(wanted, got))


def word_pairs(wanted: bytes, got: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The shorter line is filled up with empty words."""
    left, right = ((match[0] for match in WORD.finditer(line)) for line in (wanted, got))
    return zip_longest(left, right, fillvalue=b"")


def is_close(wanted: bytes, got: bytes, tolerance: float) -> bool:
    if wanted == got:
        return True
    if not all(len(word) <= MAX_NUMBER_LENGTH and NUMBER.fullmatch(word) for word in (wanted, got)):
        return False
    # Binary floats would refuse some errors of exactly the tolerance.
    target, value = Decimal(wanted.decode()), Decimal(got.decode())
    return abs(value - target) <= Decimal(str(tolerance)) * max(Decimal(1), abs(target))


def describe(number: int, wanted: bytes | None, got: bytes | None) -> list[str]:
    start = max(0, common_length(wanted or b"", got or b"") - SHOWN_COLUMNS // 2)
    while wanted and start and continues_a_character(wanted[start]):
        start -= 1
    expected = excerpt(wanted, start)
    details = [f"line {number}: expected {expected}, got {excerpt(got, start)}"]
    # `excerpt` shows a byte that is not UTF-8 in this form.
    if r"\udc" in expected:
        details.append("the answer file is not UTF-8; save it as UTF-8")
    return details


def common_length(left: bytes, right: bytes) -> int:
    same, shorter = 0, min(len(left), len(right))
    for step in (4096, 1):
        while same + step <= shorter and left[same : same + step] == right[same : same + step]:
            same += step
    return same


def continues_a_character(byte: int) -> bool:
    return 0x80 <= byte < 0xC0


def excerpt(line: bytes | None, start: int) -> str:
    """Part of a line, with invisible characters spelled out."""
    if line is None:
        return "the end of the output"
    # A character takes at most four bytes.
    text = line[start : start + 4 * (SHOWN_COLUMNS + 1)].decode(errors="surrogateescape")
    rest = "..." if text[SHOWN_COLUMNS:] else ""
    return ("..." if start else "") + repr(text[:SHOWN_COLUMNS]) + rest
