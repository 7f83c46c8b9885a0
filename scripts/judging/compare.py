"""Compares an output with its answer as a judge does, holding one line of each at a time."""

from __future__ import annotations

import codecs
import filecmp
import re
from collections.abc import Iterator
from decimal import Decimal
from enum import Enum
from itertools import islice, zip_longest
from operator import methodcaller
from pathlib import Path
from typing import BinaryIO, Optional

# These bytes do not count at the end of a line, so a line that has no others is blank.
IGNORED = b" \r\n"
NO_BREAK_SPACE = "\xa0".encode()
WORD = re.compile(rb"\S+")
NUMBER = re.compile(rb"[-+]?(\d+(\.\d*)?|\.\d+)([eE][-+]?\d{1,4})?")
# A longer number must match exactly, because it could overflow the arithmetic.
MAX_NUMBER_LENGTH = 10_000
INTEGER = re.compile(rb"[-+]?\d+")
# A larger error is more likely to be a mistake than a matter of rounding.
SMALL_ERROR = 1e-3
# A line's number, and its text in the answer and in the output. None stands for the end of a file.
LinePair = tuple[int, Optional[bytes], Optional[bytes]]


class Difference(Enum):
    NOTATION = "real numbers are equal, but are written differently"
    ROUNDING = "real numbers are off by SMALL_ERROR at most"
    OTHER = "something else differs"


def wrong_lines(answer: Path, output: Path, tolerance: float | None) -> Iterator[LinePair]:
    for number, wanted, got in unequal_lines(answer, output):
        # Blank lines at the end of either file do not count.
        if not agree(wanted or b"", got or b"", tolerance):
            yield number, wanted, got


def kind_of_difference(answer: Path, output: Path) -> Difference:
    # If no word differs, the spaces between the words do.
    kind = Difference.OTHER
    for _, wanted, got in unequal_lines(answer, output):
        for left, right in word_pairs(wanted or b"", got or b""):
            if left == right:
                continue
            # An answer that is an integer is exact, so another value is no rounding error.
            is_exact = INTEGER.fullmatch(left)
            allowed = 0 if is_exact else SMALL_ERROR
            if not is_close(left, right, allowed) or (is_exact and INTEGER.fullmatch(right)):
                return Difference.OTHER
            if kind is not Difference.ROUNDING:
                kind = Difference.NOTATION if is_close(left, right, 0) else Difference.ROUNDING
    return kind


def is_reordered(answer: Path, output: Path) -> bool:
    """Whether both have the same lines. A sum of hashes ignores their order, and holds no text."""
    pairs = unequal_lines(answer, output)
    return sum(hash(wanted) - hash(got) for _, wanted, got in pairs if wanted or got) == 0


def stops_short(answer: Path, output: Path, tolerance: float | None) -> bool:
    """Whether a wrong output is right as far as it goes. It may end in the middle of a line."""
    # The output's line is not kept, as it may be huge.
    number, wanted = next(wrong_lines(answer, output, tolerance))[:2]
    with output.open("rb") as file:
        is_cut = (wanted or b"").startswith(next(islice(file, number - 1, None), b""))
    return is_cut or number > line_count(output)


def line_count(path: Path, is_sample: bool = False) -> int:
    """Blank lines at the end do not count. In a sample's file, a no-break space is a space."""
    last = 0
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            if is_sample:
                line = line.removeprefix(codecs.BOM_UTF8).replace(NO_BREAK_SPACE, b" ")
            if line.rstrip(IGNORED):
                last = number
    return last


def first_padded_line(answer: Path, output: Path) -> tuple[int, int] | None:
    """The number of a line that ends with two or more extra spaces, and how many they are."""
    for number, wanted, got in unequal_lines(answer, output, ignored=b"\r\n"):
        if (surplus := final_spaces(got or b"") - final_spaces(wanted or b"")) > 1:
            return number, surplus
    return None


def final_spaces(line: bytes) -> int:
    return len(line) - len(line.rstrip(IGNORED))


def unequal_lines(answer: Path, output: Path, ignored: bytes = IGNORED) -> Iterator[LinePair]:
    """The lines that may differ, once the bytes in `ignored` are cut from their ends."""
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
