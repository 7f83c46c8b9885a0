"""Turns a finished run into a verdict, and shows it with what helps to understand it."""

from __future__ import annotations

import codecs
import os
import signal
from dataclasses import dataclass
from pathlib import Path

from project.console import shown
from project.sites import Site
from project.toolchain import MB

from .compare import differences, padding
from .runs import OUTPUT_LIMIT, Run
from .samples import Sample, answer_names

# The verdict of a sample that has no answer.
UNCHECKED = "--"
GREEN, YELLOW, RED = 32, 33, 31
# Of a long line, this many characters are shown from the start and from the end.
LINE_START, LINE_END = 140, 60
# This many lines are shown from each end of stderr.
AFTER_A_PASS, AFTER_A_FAILURE = 2, 20
# These mean a bad memory access. macOS may use SIGBUS, and Windows has codes in place of signals.
STACK_STATUSES = {0xC0000005, 0xC00000FD} if os.name == "nt" else {-signal.SIGSEGV, -signal.SIGBUS}
RUST_STACK_MESSAGE = "has overflowed its stack"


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


def assess(run: Run, sample: Sample, tolerance: float | None, site: Site) -> Result:
    stderr = printed_lines(run.stderr)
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
        verdict, details = UNCHECKED, [f"no {missing}; the output was:", *printed_lines(run.stdout)]
        details += ["and on stderr:"] if stderr else []
    elif details := differences(sample.answer, run.stdout, tolerance):
        verdict = "WA"
    else:
        details = padding(sample.answer, run.stdout) if site.refuses_padding else []
        verdict = "PE" if details else "AC"

    if sample.answer and sample.is_guess:
        details.append(f"{sample.answer.name} was taken as the answer, as there is no other input")
    if verdict not in ("AC", "PE", UNCHECKED):
        details += encoding_hint(sample.input)
    details += both_ends(stderr, AFTER_A_PASS if verdict == "AC" else AFTER_A_FAILURE)
    return Result(sample.input, verdict, run.seconds, details)


def describe_crash(run: Run, overflowed: bool) -> list[str]:
    if run.status < 0:
        details = [f"killed by signal {-run.status}"]
    else:
        # Windows' crash codes are known by their hexadecimal form.
        details = [f"exit status {run.status:{'#x' if run.status > 255 else 'd'}}"]
    if overflowed or run.status in STACK_STATUSES:
        details.append(f"this may be a stack overflow; the main stack is {run.stack / MB:g} MB")
    return details


def encoding_hint(sample: Path) -> list[str]:
    """An editor or PowerShell may add this invisible mark, and most programs cannot read it."""
    with sample.open("rb") as file:
        if file.read(3).startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return ["the input starts with a byte-order mark, which the program may not expect"]
    return []


def printed_lines(path: Path) -> list[str]:
    """If the file is huge, this reads only its first and last megabyte."""
    with path.open("rb") as file:
        text = file.read(MB)
        if (gap := path.stat().st_size - 2 * MB) > 0:
            file.seek(MB + gap)
            text += b"\n...\n"
        text += file.read(MB)
    return text.decode(errors="backslashreplace").strip("\r\n").splitlines()


def both_ends(lines: list[str], count: int) -> list[str]:
    """Keeps both ends, as a panic's message may come after debug output or before a backtrace."""
    if len(lines) > 2 * count + 1:
        lines = [*lines[:count], "...", *lines[-count:]]
    return [
        f"{line[:LINE_START]} ... {line[-LINE_END:]}" if line[LINE_START + LINE_END :] else line
        for line in lines
    ]
