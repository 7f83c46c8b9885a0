"""Chooses the part of a program's output that a report shows."""

from itertools import islice
from pathlib import Path

from project.toolchain import MB

# Of a long line, this many characters are shown from the start and from the end.
LINE_START, LINE_END = 140, 60
# This many lines are shown on each side of a wrong line.
CONTEXT = 10


def around_line(number: int, answer: Path, output: Path) -> list[str]:
    wanted, printed = line_count(answer), line_count(output)
    if not printed:
        return ["the output was empty"]
    start, end = max(0, min(number, printed) - 1 - CONTEXT), min(printed, number + CONTEXT)
    with output.open("rb") as file:
        lines = [line.rstrip(b"\r\n") for line in islice(file, start, end)]
    counts = f"the output ends at line {printed:,}, and the answer at line {wanted:,}"
    return [
        *([counts] if wanted != printed else []),
        f"from line {start + 1:,}, the output was:" if start else "the output was:",
        *(shortened(line.decode(errors="backslashreplace")) for line in lines),
        *(["..."] if end < printed else []),
    ]


def line_count(path: Path) -> int:
    """Blank lines at the end do not count."""
    with path.open(encoding="utf-8-sig", errors="replace", newline="\n") as file:
        numbered = enumerate(file, 1)
        return max((number for number, line in numbered if line.strip(" \xa0\r\n")), default=0)


def printed_lines(path: Path) -> list[str]:
    """If the file is huge, this reads only its first and last megabyte."""
    with path.open("rb") as file:
        text = file.read(MB)
        if (gap := path.stat().st_size - 2 * MB) > 0:
            file.seek(MB + gap)
            text += b"\n...\n"
        text += file.read(MB)
    return text.decode(errors="backslashreplace").splitlines()


def both_ends(lines: list[str], count: int) -> list[str]:
    """Keeps both ends, as a panic's message may come after debug output or before a backtrace."""
    if len(lines) > 2 * count:
        lines = [*lines[:count], "...", *lines[-count:]]
    return list(map(shortened, lines))


def shortened(line: str) -> str:
    return f"{line[:LINE_START]} ... {line[-LINE_END:]}" if line[LINE_START + LINE_END :] else line
