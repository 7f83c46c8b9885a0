"""Turns a finished run into a verdict, and shows it with what helps to understand it."""

from __future__ import annotations

import os
import signal
from dataclasses import dataclass
from itertools import dropwhile
from typing import Callable

from project.console import shown
from project.sites import Site
from project.toolchain import MB

from .compare import differences, is_reordered, padding, real_number_error, stops_short, wrong_lines
from .excerpts import around_line, both_ends, printed_lines
from .runs import OUTPUT_LIMIT, Run
from .samples import PLACEHOLDER, Sample, answer_names

# The verdict of a sample that has no answer.
UNCHECKED = "--"
GREEN, YELLOW, RED = 32, 33, 31
# This many lines are shown from each end of what a program printed.
AFTER_A_PASS, AFTER_A_FAILURE, WITH_NO_ANSWER = 2, 20, 100
# macOS may use SIGBUS for a bad memory access, and Windows has codes in place of signals.
BAD_ACCESS_STATUSES = {0xC0000005} if os.name == "nt" else {-signal.SIGSEGV, -signal.SIGBUS}
DIVISION_STATUS = 0xC0000094 if os.name == "nt" else -signal.SIGFPE
WINDOWS_STACK_STATUS = 0xC00000FD
RUST_STACK_MESSAGE = "has overflowed its stack"


@dataclass
class Result:
    sample: Sample
    verdict: str
    seconds: float
    # What the run itself showed. stderr is kept apart, as it may name the program's source files.
    details: list[str]
    stderr: list[str]
    # These four describe a WA, whose output is not kept. The hash tells two outputs apart.
    output_hash: int = 0
    real_number_error: float | None = None
    is_reordered: bool = False
    stops_short: bool = False
    # Whether the answer is still new.py's placeholder. Such a failure needs no other cause.
    has_placeholder: bool = False
    has_read_input: bool = False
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
        verdict = "WA"
    else:
        details = padding(sample.answer, run.stdout) if site.refuses_padding else []
        verdict = "PE" if details else "AC"

    if verdict != "AC" and (note := placeholder_note(sample)):
        # What the program did with such a pair would only distract.
        return Result(sample, verdict, run.seconds, note, [], has_placeholder=True)
    if sample.answer and sample.is_guess:
        guess = f"{sample.answer.name} was taken as the answer, as there is no other input"
        details.insert(0, guess)
    stderr = both_ends(stderr, AFTER_A_PASS if verdict == "AC" else AFTER_A_FAILURE)
    result = Result(
        sample, verdict, run.seconds, details, stderr, has_read_input=run.has_read_input
    )
    if sample.answer and verdict == "WA":
        result.output_hash = hash(tuple(printed_lines(run.stdout)))
        result.real_number_error = real_number_error(sample.answer, run.stdout)
        result.is_reordered = is_reordered(sample.answer, run.stdout)
        first_wrong = next(wrong_lines(sample.answer, run.stdout, tolerance))
        result.stops_short = stops_short(first_wrong, run.stdout)
        output = around_line(first_wrong[0], sample.answer, run.stdout)
    else:
        output = [] if verdict in ("AC", "PE") else ends_of_output(verdict, run)
    result.details += output
    if output and stderr:
        result.stderr.insert(0, "and on stderr:")
    return result


def placeholder_note(sample: Sample) -> list[str]:
    if not sample.answer or PLACEHOLDER not in "".join(printed_lines(sample.answer)):
        return []
    return [
        f"{shown(sample.answer)} still has the placeholder from new.py; "
        f"fill in {sample.input.name} and {sample.answer.name}, or delete both"
    ]


def ends_of_output(verdict: str, run: Run) -> list[str]:
    if not (output := printed_lines(run.stdout)):
        return ["the output was empty"] if verdict == UNCHECKED else []
    count = WITH_NO_ANSWER if verdict == UNCHECKED else AFTER_A_FAILURE
    return ["the output was:", *both_ends(output, count)]


def describe_crash(run: Run, overflowed: bool) -> list[str]:
    if run.status < 0:
        details = [f"killed by signal {-run.status}"]
    else:
        # Windows' crash codes are known by their hexadecimal form.
        details = [f"exit status {run.status:{'#x' if run.status > 255 else 'd'}}"]
    stack = f"stack overflow; the main stack is {run.stack / MB:g} MB"
    if overflowed or run.status == WINDOWS_STACK_STATUS:
        details.append(f"this may be a {stack}")
    elif run.status in BAD_ACCESS_STATUSES:
        details.append(f"this is a bad memory access, such as an index out of range or a {stack}")
    elif run.status == DIVISION_STATUS:
        details.append("this almost always means a division by zero, with `/` or `%`")
    return details
