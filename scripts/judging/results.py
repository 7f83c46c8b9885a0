"""A sample's result, and how results are shown."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from project.console import shown
from project.sites import MB

# The verdict of a sample that has no answer.
UNCHECKED = "--"
GREEN, YELLOW, RED = 32, 33, 31
# How much of a long line's start and end is shown.
LINE_START, LINE_END = 140, 60


@dataclass
class Result:
    sample: Path
    verdict: str
    seconds: float
    details: list[str]

    def report(self, colour: bool = False, label: str = "") -> str:
        verdict = f"{self.verdict:3}"
        if colour:
            code = {"AC": GREEN, UNCHECKED: YELLOW}.get(self.verdict, RED)
            verdict = f"\x1b[{code}m{verdict}\x1b[0m"
        headline = f"{verdict} {self.seconds * 1000:5.0f} ms  {shown(self.sample)}  {label}"
        return "\n    ".join([headline.rstrip(), *self.details])


def succeeded(results: list[Result]) -> bool:
    """Whether something passed and nothing failed."""
    return {result.verdict for result in results} - {UNCHECKED} == {"AC"}


def total(results: list[Result]) -> str:
    verdicts = [result.verdict for result in results]
    unchecked = f", {verdicts.count(UNCHECKED)} with no answer" if UNCHECKED in verdicts else ""
    return f"{verdicts.count('AC')}/{len(verdicts)} samples passed{unchecked}"


def printed_lines(path: Path) -> list[str]:
    """Of a huge file, only the first and the last megabyte."""
    with path.open("rb") as file:
        text = file.read(MB)
        if (gap := path.stat().st_size - 2 * MB) > 0:
            file.seek(MB + gap)
            text += b"\n...\n"
        text += file.read(MB)
    return text.decode(errors="backslashreplace").strip("\r\n").splitlines()


def both_ends(lines: list[str], count: int) -> list[str]:
    """A panic's message follows any debug output, but precedes a backtrace."""
    if len(lines) > 2 * count + 1:
        lines = [*lines[:count], "...", *lines[-count:]]
    return [
        f"{line[:LINE_START]} ... {line[-LINE_END:]}" if line[LINE_START + LINE_END :] else line
        for line in lines
    ]
