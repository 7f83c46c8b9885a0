"""Chooses the part of a program's output that a report shows, and makes it safe to print."""

from __future__ import annotations

from itertools import islice
from pathlib import Path

from project.encoding import is_utf8

from .compare import line_count, wrong_lines

# Of a long line, this many characters are shown from the start and from the end.
LINE_START, LINE_END = 140, 60
# This many characters are shown around the first difference in a line.
SHOWN_COLUMNS = 60
# One sample may hold many cases, so this many wrong lines are shown.
SHOWN_DIFFERENCES = 5
# This many lines are shown on each side of the first wrong line.
CONTEXT = 10
MAX_CHARACTER_BYTES = 4


def wrong_output(answer: Path, output: Path, tolerance: float | None) -> list[str]:
    """The first differences, the number of lines that differ, and the lines around the first."""
    wrong = wrong_lines(answer, output, tolerance)
    differences: dict[int, tuple[str, str]] = {}
    is_answer_utf8 = True
    for number, wanted, got in islice(wrong, SHOWN_DIFFERENCES):
        differences[number] = parts_that_differ(wanted, got)
        is_answer_utf8 &= is_utf8(wanted or b"")
        # After the end of a file, each further line would tell the same thing.
        if wanted is None or got is None:
            break
    lines = ["line {}: expected {}, got {}".format(at, *pair) for at, pair in differences.items()]
    if not is_answer_utf8:
        lines.append("the answer file is not UTF-8; save it as UTF-8")
    count = len(differences) + sum(1 for _ in wrong)
    margin = "" if tolerance is None else f", with a tolerance of {tolerance:g}"
    summary = "1 line differs" if count == 1 else f"{count:,} lines differ"
    return [*lines, summary + margin, *around_line(min(differences), answer, output)]


def parts_that_differ(wanted: bytes | None, got: bytes | None) -> tuple[str, str]:
    """The same part of both lines, around their first difference."""
    start = max(0, common_length(wanted or b"", got or b"") - SHOWN_COLUMNS // 2)
    while wanted and start and continues_a_character(wanted[start]):
        start -= 1
    return quoted_from(wanted, start), quoted_from(got, start)


def common_length(left: bytes, right: bytes) -> int:
    same, shorter = 0, min(len(left), len(right))
    for step in (4096, 1):
        while same + step <= shorter and left[same : same + step] == right[same : same + step]:
            same += step
    return same


def continues_a_character(byte: int) -> bool:
    return 0x80 <= byte < 0xC0


def quoted_from(line: bytes | None, start: int) -> str:
    """Part of a line, with invisible characters spelled out."""
    if line is None:
        return "the end of the output"
    end = start + MAX_CHARACTER_BYTES * (SHOWN_COLUMNS + 1)
    text = line[start:end].decode(errors="surrogateescape")
    rest = "..." if text[SHOWN_COLUMNS:] else ""
    return ("..." if start else "") + repr(text[:SHOWN_COLUMNS]) + rest


def around_line(number: int, answer: Path, output: Path) -> list[str]:
    wanted, printed = line_count(answer, is_sample=True), line_count(output)
    if not printed:
        return ["the output was empty"]
    start, end = max(0, min(number, printed) - 1 - CONTEXT), min(printed, number + CONTEXT)
    with output.open("rb") as file:
        lines = list(map(shortened_bytes, islice(file, start, end)))
    counts = f"the output ends at line {printed:,}, and the answer at line {wanted:,}"
    return [
        *([counts] if wanted != printed else []),
        f"from line {start + 1:,}, the output was:" if start else "the output was:",
        *lines,
        *(["..."] if end < printed else []),
    ]


def both_ends(lines: list[str], count: int) -> list[str]:
    """Keeps both ends, as a panic's message may come after debug output or before a backtrace."""
    if len(lines) > 2 * count:
        lines = [*lines[:count], "...", *lines[-count:]]
    return list(map(shortened, lines))


def shortened_bytes(line: bytes) -> str:
    """A huge line loses its middle before it is decoded."""
    enough = MAX_CHARACTER_BYTES * LINE_START
    if len(line) > 2 * enough:
        line = line[:enough] + line[-enough:]
    return shortened(line.rstrip(b"\r\n").decode(errors="backslashreplace"))


def shortened(line: str) -> str:
    """Control characters are spelled out, as a raw one could hide or recolour the report."""
    if len(line) > LINE_START + LINE_END:
        line = f"{line[:LINE_START]} ... {line[-LINE_END:]}"
    return "".join(letter if letter.isprintable() else repr(letter)[1:-1] for letter in line)
