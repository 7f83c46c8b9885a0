"""Compares an output with its answer as a judge does, holding one line of each at a time."""

from __future__ import annotations

import codecs
import filecmp
import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import chain, islice, zip_longest
from operator import methodcaller
from pathlib import Path
from typing import BinaryIO, Optional

SHOWN_COLUMNS = 60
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


def differences(answer: Path, output: Path, tolerance: float | None = None) -> list[str]:
    """Describes how the two differ, leaving aside the spaces at line ends."""
    wrong = wrong_lines(answer, output, tolerance)
    first = next(wrong, None)
    if first is None:
        return []
    count = 1 + sum(1 for _ in wrong)
    margin = "" if tolerance is None else f", with a tolerance of {tolerance:g}"
    summary = "1 line differs" if count == 1 else f"{count:,} lines differ"
    return [*describe(*first), summary + margin]


def wrong_lines(answer: Path, output: Path, tolerance: float | None) -> Iterator[LinePair]:
    for number, wanted, got in unequal_lines(answer, output):
        # Blank lines at the end of either file do not count.
        if not agree(wanted or b"", got or b"", tolerance):
            yield number, wanted, got


def real_number_error(answer: Path, output: Path) -> float | None:
    """0 if real numbers are only written differently, or SMALL_ERROR if their values are close.

    It is None if any other word differs.
    """
    error = None
    for _, wanted, got in unequal_lines(answer, output):
        for left, right in word_pairs(wanted or b"", got or b""):
            if left != right:
                are_integers = INTEGER.fullmatch(left) and INTEGER.fullmatch(right)
                # An answer that is an integer is exact, so another value is no rounding error.
                allowed = 0 if INTEGER.fullmatch(left) else SMALL_ERROR
                if are_integers or not is_close(left, right, allowed):
                    return None
                error = error or (0 if is_close(left, right, 0) else SMALL_ERROR)
    return error


def is_reordered(answer: Path, output: Path) -> bool:
    """Whether both have the same lines. A sum of hashes ignores their order, and holds no text."""
    pairs = unequal_lines(answer, output)
    return sum(hash(wanted) - hash(got) for _, wanted, got in pairs if wanted or got) == 0


def stops_short(first_wrong: LinePair, output: Path) -> bool:
    """Whether the output is right as far as it goes. It may end in the middle of a line."""
    number, wanted, _ = first_wrong
    with output.open("rb") as file:
        line = next(islice(file, number - 1, None), b"")
        is_cut = (wanted or b"").startswith(line)
        return is_cut or not any(rest.strip() for rest in chain([line], file))


def padding(answer: Path, output: Path) -> list[str]:
    """Names the first line that ends with at least two more spaces than the answer's line."""
    for number, wanted, got in unequal_lines(answer, output, ignored=b"\r\n"):
        if (surplus := final_spaces(got or b"") - final_spaces(wanted or b"")) > 1:
            return [f"line {number} ends with {surplus} extra spaces; the judge allows one"]
    return []


def final_spaces(line: bytes) -> int:
    return len(line) - len(line.rstrip(b" \r\n"))


def unequal_lines(answer: Path, output: Path, ignored: bytes = b" \r\n") -> Iterator[LinePair]:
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
