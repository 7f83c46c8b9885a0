"""Gives a port its cases twice, to find a case that affects the next one."""

from __future__ import annotations

import codecs
import re
from pathlib import Path

from judging.compare import NO_BREAK_SPACE, agree
from judging.excerpts import parts_that_differ
from judging.runs import run_once
from judging.trial import Trial
from judging.verdicts import Result, bad_ending
from project.toolchain import Program, scratch_folder

from .findings import Cause, CauseKind

COUNT_LINE = re.compile(rb"\s*(?P<count>\d{1,9})[ \t]*(?P<end>\r?\n)")
LABEL = re.compile(rb"^#\d+", re.MULTILINE)
# A file may end with these bytes. Between the two copies, a right program could read them as data.
FILE_END = b" \t\r\n\0\x1a"
RESET = "reset each variable, array and container for each case, and read all of each case's input"


def carry_over_causes(result: Result, program: Program, trial: Trial) -> list[Cause]:
    """Names the first case that prints something else the second time."""
    text = result.sample.input.read_bytes().replace(NO_BREAK_SPACE, b" ")
    line, answer = COUNT_LINE.match(text), result.sample.answer
    if not line or not answer or bad_ending(result.run):
        return []
    count, once = int(line["count"]), cases_in(result.run.stdout)
    # The answer is counted too, because a student may lower the input's count to debug one case.
    if not len(once) == len(cases_in(answer)) == count:
        return []
    cases = text[line.end() :].rstrip(FILE_END) + line["end"]
    twice = cases_printed(program, b"%d" % (2 * count) + line["end"] + 2 * cases, trial)
    if len(twice) != 2 * count or twice[:count] != once:
        return []
    for number, (first, second) in enumerate(zip(once, twice[count:]), 1):
        if not agree(first, second, trial.tolerance):
            before, after = parts_that_differ(first, second)
            outputs = f"{before} the first time and {after} the second"
            seen = f"when the cases are given twice, case {number} prints {outputs}"
            return [Cause([seen, RESET], CauseKind.CARRY_OVER)]
    return []


def cases_printed(program: Program, doubled_input: bytes, trial: Trial) -> list[bytes]:
    """There are none if the run does not end well."""
    with scratch_folder() as scratch:
        (scratch / "input").write_bytes(doubled_input)
        with run_once(program, scratch / "input", 2 * trial.time_limit) as run:
            return [] if bad_ending(run) else cases_in(run.stdout)


def cases_in(output: Path) -> list[bytes]:
    """Each case's text without its label, as some problems take the label from the input."""
    text = output.read_bytes().removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")
    return [case.strip() for case in LABEL.split(text)[1:]]
