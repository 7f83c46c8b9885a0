"""Turns a finished run into a verdict, and shows it with what helps to understand it."""

from __future__ import annotations

import os
import signal
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path
from typing import Callable

from project.console import shown
from project.sites import Site
from project.toolchain import MB

from .compare import differences, is_near_miss, is_reordered, padding
from .runs import OUTPUT_LIMIT, Run
from .samples import PLACEHOLDER, Sample, answer_names

# The verdict of a sample that has no answer.
UNCHECKED = "--"
GREEN, YELLOW, RED = 32, 33, 31
# Of a long line, this many characters are shown from the start and from the end.
LINE_START, LINE_END = 140, 60
# This many lines are shown from each end of what a program printed.
AFTER_A_PASS, AFTER_A_FAILURE, WITH_NO_ANSWER = 2, 20, 100
# These mean a bad memory access. macOS may use SIGBUS, and Windows has codes in place of signals.
STACK_STATUSES = {0xC0000005, 0xC00000FD} if os.name == "nt" else {-signal.SIGSEGV, -signal.SIGBUS}
RUST_STACK_MESSAGE = "has overflowed its stack"


@dataclass
class Result:
    sample: Sample
    verdict: str
    seconds: float
    # What the run itself showed. stderr is kept apart, as it may name the program's source files.
    details: list[str]
    stderr: list[str]
    # For a WA, this hash tells two outputs apart without keeping them.
    wrong_output: int = 0
    # Whether this is a WA that a tolerance for real numbers would excuse.
    is_near_miss: bool = False
    # Whether this is a WA that has the answer's lines in another order.
    is_reordered: bool = False
    # Whether the answer is still new.py's placeholder. Such a failure needs no other cause.
    is_unfilled: bool = False
    label: str = ""

    @property
    def failed(self) -> bool:
        return self.verdict not in ("AC", UNCHECKED)

    def report(self, colour: bool = False) -> str:
        verdict = f"{self.verdict:3}"
        if colour:
            code = {"AC": GREEN, UNCHECKED: YELLOW}.get(self.verdict, RED)
            verdict = f"\x1b[{code}m{verdict}\x1b[0m"
        headline = f"{verdict} {self.seconds * 1000:5.0f} ms  {shown(self.sample.input)}"
        return "\n    ".join([f"{headline}  {self.label}".rstrip(), *self.details, *self.stderr])


def add_to_report(lines: list[str], show: Callable[[str], None]) -> None:
    """Shows more lines under a report that is on the screen already."""
    for line in lines:
        show(f"    {line}")


def succeeded(results: list[Result]) -> bool:
    """Whether something passed and nothing failed."""
    return {result.verdict for result in results} - {UNCHECKED} == {"AC"}


def total(results: list[Result]) -> str:
    verdicts = [result.verdict for result in results]
    unchecked = f", {verdicts.count(UNCHECKED)} with no answer" if UNCHECKED in verdicts else ""
    return f"{verdicts.count('AC')}/{len(verdicts)} samples passed{unchecked}"


def assess(run: Run, sample: Sample, tolerance: float | None, site: Site) -> Result:
    # Rust starts a panic's message with a blank line.
    stderr = list(dropwhile(lambda line: not line, printed_lines(run.stderr)))
    overflowed = any(RUST_STACK_MESSAGE in line for line in stderr)
    is_near = reordered = False
    if run.printed_too_much():
        verdict, details = "OLE", [f"the limit is {OUTPUT_LIMIT // MB} MB of output"]
    elif run.seconds >= run.time_limit:
        verdict, details = "TLE", [f"the limit is {run.time_limit:g} s"]
    # Under Wine, a program that overflows its stack ends with status 0.
    elif run.status != 0 or (overflowed and os.name == "nt"):
        verdict, details = "RE", describe_crash(run, overflowed)
    elif sample.answer is None:
        missing = next(answer_names(sample.input), "answer")
        verdict, details = UNCHECKED, [f"there is no {missing}"]
    elif details := differences(sample.answer, run.stdout, tolerance):
        verdict, is_near = "WA", is_near_miss(sample.answer, run.stdout)
        reordered = is_reordered(sample.answer, run.stdout)
    else:
        details = padding(sample.answer, run.stdout) if site.refuses_padding else []
        verdict = "PE" if details else "AC"

    if verdict != "AC" and (unfilled := placeholder_note(sample)):
        # What the program did with such a pair would only distract.
        return Result(sample, verdict, run.seconds, unfilled, [], is_unfilled=True)
    if sample.answer and sample.is_guess:
        guess = f"{sample.answer.name} was taken as the answer, as there is no other input"
        details.insert(0, guess)
    output = [] if verdict in ("AC", "PE") else printed_lines(run.stdout)
    wrong_output = hash(tuple(output)) if verdict == "WA" else 0
    shown_output = describe_output(verdict, output)
    stderr = both_ends(stderr, AFTER_A_PASS if verdict == "AC" else AFTER_A_FAILURE)
    if shown_output and stderr:
        stderr.insert(0, "and on stderr:")
    details += shown_output
    return Result(sample, verdict, run.seconds, details, stderr, wrong_output, is_near, reordered)


def placeholder_note(sample: Sample) -> list[str]:
    if not sample.answer or PLACEHOLDER not in "".join(printed_lines(sample.answer)):
        return []
    return [
        f"{shown(sample.answer)} still has the placeholder from new.py; "
        f"fill in {sample.input.name} and {sample.answer.name}, or delete both"
    ]


def describe_output(verdict: str, output: list[str]) -> list[str]:
    if not output:
        return ["the output was empty"] if verdict in ("WA", UNCHECKED) else []
    count = WITH_NO_ANSWER if verdict == UNCHECKED else AFTER_A_FAILURE
    return ["the output was:", *both_ends(output, count)]


def describe_crash(run: Run, overflowed: bool) -> list[str]:
    if run.status < 0:
        details = [f"killed by signal {-run.status}"]
    else:
        # Windows' crash codes are known by their hexadecimal form.
        details = [f"exit status {run.status:{'#x' if run.status > 255 else 'd'}}"]
    if overflowed or run.status in STACK_STATUSES:
        details.append(f"this may be a stack overflow; the main stack is {run.stack / MB:g} MB")
    return details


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
    return [
        f"{line[:LINE_START]} ... {line[-LINE_END:]}" if line[LINE_START + LINE_END :] else line
        for line in lines
    ]
