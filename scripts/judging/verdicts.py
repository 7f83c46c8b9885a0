"""Turns a finished run into a verdict, with what helps to understand it."""

from __future__ import annotations

import codecs
import signal
from pathlib import Path

from project.sites import MB

from .compare import differences
from .results import UNCHECKED, Result, both_ends, printed_lines
from .runs import OUTPUT_LIMIT, Run
from .samples import Sample, answer_names

# Lines shown from each end of stderr.
AFTER_A_PASS, AFTER_A_FAILURE = 2, 20
# A segmentation fault, and Windows' codes for that and for a stack overflow.
STACK_STATUSES = {-signal.SIGSEGV, 0xC0000005, 0xC00000FD}
RUST_STACK_MESSAGE = "has overflowed its stack"


def assess(run: Run, sample: Sample, time_limit: float, tolerance: float | None) -> Result:
    stderr = printed_lines(run.stderr)
    # Wine ends such a program with status 0.
    overflowed = any(RUST_STACK_MESSAGE in line for line in stderr)
    if run.printed_too_much():
        verdict, details = "OLE", [f"the limit is {OUTPUT_LIMIT // MB} MB of output"]
    elif run.seconds >= time_limit:
        verdict, details = "TLE", [f"the limit is {time_limit:g} s"]
    elif run.status != 0 or overflowed:
        verdict, details = "RE", describe_crash(run, overflowed)
    elif sample.answer is None:
        missing = next(answer_names(sample.input), "answer")
        verdict, details = UNCHECKED, [f"no {missing}; the output was:", *printed_lines(run.stdout)]
        details += ["and on stderr:"] if stderr else []
    else:
        details = differences(sample.answer, run.stdout, tolerance)
        verdict = "WA" if details else "AC"

    if verdict not in ("AC", UNCHECKED):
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
    """An editor or PowerShell adds this mark unseen, and most ways of reading trip on it."""
    with sample.open("rb") as file:
        if file.read(3).startswith((codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return ["the input starts with a byte-order mark, which the program may not expect"]
    return []
