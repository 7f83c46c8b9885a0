"""Runs the samples again on a build that stops at a fault. Both languages follow this one rule.

The judge's build goes on after an overflow or a bad index, so even a pass may hide one.
"""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from pathlib import Path

from judging.runs import Run, run_once
from judging.verdicts import Result, bad_ending
from project.console import shown, tell
from project.toolchain import Program

from .findings import UNFINISHED, Finding, Kind

# The checks slow a program down, so each sample gets at least this long.
MIN_SECONDS = 3
# Slow checks add up, so most samples go unchecked after this many runs are out of time.
MAX_TIMEOUTS = 2


class CheckedBuild(ABC):
    """Finds one program's faults. overflow.py and port_check.py each add a language."""

    # The environment variables of each run.
    settings: dict[str, str]
    # What a run prints when the checks have used up its memory.
    memory_signs: tuple[str, ...] = ()
    # The line that tells why the build could not be made, if there is one.
    build_error = ""

    def __init__(self, source: Path, time_limit: float) -> None:
        self.source = source
        self.time_limit = max(MIN_SECONDS, time_limit)
        self.env = {**os.environ, **self.settings}
        self.faults: list[Finding] = []
        self.earlier_verdicts: set[str] = set()
        self.timeouts = 0
        self.has_given_a_note = False

    @property
    @abstractmethod
    def program(self) -> Program | None:
        """The build with checks, or None if it cannot be made."""

    @abstractmethod
    def fault_in(self, run: Run, result: Result) -> Finding | None:
        """The fault that a checked run shows. `result` is the real build's, on the same input."""

    @abstractmethod
    def describe(self, fault: Finding, verdict: str) -> list[str]:
        """The lines that the fault adds to the sample's report."""

    def check_sample(self, result: Result) -> Finding | None:
        """Takes the program's next result, and returns its fault if the user has not seen it."""
        fault = self.run_with_checks(result) if self.should_check(result) else None
        self.earlier_verdicts.add(result.verdict)
        if fault is None or any(map(fault.repeats, self.faults)):
            return None
        # A stack overflow is named after each crash that it causes, so the checks go on.
        if fault.kind is not Kind.STACK_OVERFLOW:
            self.faults.append(fault)
        return fault

    def should_check(self, result: Result) -> bool:
        # The first failure may have a cause of its own, whatever the earlier samples have shown.
        if result.is_first_failure:
            return True
        # A different output is only a sign, so it must not hide the fault of a later sample.
        has_a_fault = any(seen.kind is not Kind.DIFFERENT_OUTPUT for seen in self.faults)
        if has_a_fault or self.timeouts >= MAX_TIMEOUTS:
            return False
        # An endless loop takes all the time that it gets, so only one such sample is checked.
        return result.verdict not in UNFINISHED or self.earlier_verdicts.isdisjoint(UNFINISHED)

    def run_with_checks(self, result: Result) -> Finding | None:
        if self.program is None:
            self.give_note("could not be made", self.build_error)
            return None
        with run_once(self.program, result.sample.input, self.time_limit, self.env) as run:
            self.timeouts += bad_ending(run) == "TLE"
            fault = self.fault_in(run, result)
            if fault is None and result.verdict not in UNFINISHED:
                self.note_early_stop(run, result)
        return fault

    def note_early_stop(self, run: Run, result: Result) -> None:
        """Gives a note if the checked run did not get as far as the real one."""
        ending, sample = bad_ending(run), shown(result.sample.input)
        if ending is None:
            return
        stderr = run.stderr_text()
        if ending == "TLE":
            advice = "`--time-limit` gives the check longer"
            self.give_note(f"did not finish {sample} in {self.time_limit:g} s", advice)
        elif any(sign in stderr for sign in self.memory_signs):
            self.give_note(f"ran out of memory on {sample}")
        elif ending != result.verdict:
            self.give_note(f"stopped early on {sample}")

    def give_note(self, what_happened: str, detail: str = "") -> None:
        """Says that the check is not complete, once for the program."""
        if not self.has_given_a_note:
            subject = f"the checked build of {shown(self.source)}"
            note = f"note: {subject} {what_happened}, so a fault may be hidden"
            tell(f"{note}; {detail}" if detail else note)
        self.has_given_a_note = True
