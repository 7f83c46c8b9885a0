"""Gives a port its cases twice, to find a case that affects the next one.

A right port may also print something else the second time. The input may have more text than its
cases, so that the second copy starts in the wrong place. Or an array of answers may be too short
for twice the count. So both are ruled out before the user is told to reset.
"""

from __future__ import annotations

import codecs
import re
from dataclasses import dataclass
from pathlib import Path

from judging.compare import NO_BREAK_SPACE, agree
from judging.excerpts import parts_that_differ
from judging.runs import run_once, saved_input
from judging.verdicts import Result, bad_ending
from project.console import shown
from project.toolchain import MB, Program

from .findings import UNFINISHED, Cause, CauseKind
from .port_check import PortCheck

COUNT_LINE = re.compile(rb"\s*(?P<count>\d{1,9})[ \t]*(?P<end>\r?\n)")
LABEL = re.compile(rb"^#\d+", re.MULTILINE)
# A file may end with these bytes. Between the two copies, a right program could read them as data.
FILE_END = b" \t\r\n\0\x1a"
# This is far longer than what `scanf` and `cin` read ahead.
GAP = b" " * MB
RESET = "reset each variable, array and container for each case, and read all of each case's input"


@dataclass
class CarryOverCheck:
    program: Program
    checks: PortCheck
    tolerance: float | None
    has_hung: bool = False

    def causes_of(self, result: Result) -> list[Cause]:
        if self.has_hung and not result.is_first_failure:
            return []
        text = result.sample.input.read_bytes().replace(NO_BREAK_SPACE, b" ")
        line, answer = COUNT_LINE.match(text), result.sample.answer
        if not line or not answer or bad_ending(result.run):
            return []
        count = int(line["count"])
        # The answer is counted too, because a student may lower the input's count to debug a case.
        if not cases_in(answer, count) or not (once := cases_in(result.run.stdout, count)):
            return []
        cases = text[line.end() :].rstrip(FILE_END) + line["end"]
        doubled = b"%d" % (2 * count) + line["end"] + 2 * cases
        twice, _ = self.run_on(doubled, 2 * count, result)
        if twice[:count] != once or not (change := self.first_change(once, twice[count:])):
            return []

        reads_to_the_end = self.reads_last_word(line[0] + cases, cases, once, result)
        if reads_to_the_end is False and result.failed:
            return [unread_end(result.sample.input)]
        if not reads_to_the_end or self.is_harmed_by(doubled, result):
            return []
        return [Cause([change, RESET], CauseKind.CARRY_OVER)]

    def first_change(self, first_time: list[bytes], second_time: list[bytes]) -> str | None:
        for number, (first, second) in enumerate(zip(first_time, second_time), 1):
            if not agree(first, second, self.tolerance):
                before, after = parts_that_differ(first, second)
                outputs = f"{before} the first time and {after} the second"
                return f"when the cases are given twice, case {number} prints {outputs}"
        return None

    def reads_last_word(
        self, text: bytes, second_copy: bytes, once: list[bytes], result: Result
    ) -> bool | None:
        """Puts a gap before the last word, and sees on which side of it the program stops."""
        start = text.rindex(text.rsplit(maxsplit=1)[-1])
        padded = text[:start] + GAP + text[start:] + second_copy + GAP
        printed, bytes_read = self.run_on(padded, len(once), result)
        # A program that reads single characters takes the gap for data, and may stop inside it.
        if printed != once:
            return True
        # A program that goes far past the word has loaded the whole file, so we cannot tell.
        if bytes_read > len(text) + 1.5 * len(GAP):
            return None
        return bytes_read > start + len(GAP)

    def is_harmed_by(self, doubled: bytes, result: Result) -> bool:
        """Whether the doubled input causes a fault of memory that the sample does not have."""
        # A container that is never cleared may overflow on both inputs.
        if result.failed and self.checks.finds_harm_to_memory(result.sample.input):
            return False
        with saved_input(doubled) as file:
            return self.checks.finds_harm_to_memory(file)

    def run_on(self, text: bytes, count: int, result: Result) -> tuple[list[bytes], int]:
        """The cases that the port prints if it ends well, and how many bytes it has read."""
        time_limit = 4 * result.run.seconds + 1
        with saved_input(text) as file, run_once(self.program, file, time_limit) as run:
            self.has_hung |= bad_ending(run) in UNFINISHED
            return [] if bad_ending(run) else cases_in(run.stdout, count), run.bytes_read


def unread_end(sample: Path) -> Cause:
    seen = "the program ends before it reads the end of its input"
    advice = f"read all of each case's input, unless {shown(sample)} has more text than its cases"
    return Cause([seen, advice], CauseKind.UNREAD_END)


def cases_in(output: Path, count: int) -> list[bytes]:
    """Each case's text, or none if there are not `count` cases."""
    text = output.read_bytes().removeprefix(codecs.BOM_UTF8)
    # The labels are dropped, as some problems take them from the input. There may be millions.
    cases = LABEL.split(text, maxsplit=count + 1)[1:]
    return [case.replace(b"\r\n", b"\n").strip() for case in cases] if len(cases) == count else []
