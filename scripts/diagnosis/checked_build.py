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

from .findings import STACK_OVERFLOW, UNFINISHED, Finding

# The checks slow a program down, so each sample gets at least this long.
MIN_SECONDS = 3


class CheckedBuild(ABC):
    """Finds one program's first fault. overflow.py and port_check.py each add a language."""

    # The environment variables of each run.
    settings: dict[str, str]
    # What a run prints when the checks have used up its memory.
    memory_signs: tuple[str, ...] = ()

    def __init__(self, source: Path, time_limit: float) -> None:
        self.source = source
        self.time_limit = max(MIN_SECONDS, time_limit)
        self.has_found_a_fault = False
        self.has_checked_an_unfinished_run = False
        self.has_given_a_note = False

    @property
    @abstractmethod
    def program(self) -> Program | None:
        """The build with checks, or None if it cannot be made."""

    @abstractmethod
    def fault_in(self, run: Run, result: Result) -> Finding | None:
        """The fault that stopped a checked run. `result` is the real build's, on the same input."""

    @abstractmethod
    def describe(self, fault: Finding, verdict: str) -> list[str]:
        """The lines that the fault adds to the sample's report."""

    def check_sample(self, result: Result) -> Finding | None:
        """Runs the result's sample with checks, unless an earlier sample has shown enough."""
        is_unfinished = result.verdict in UNFINISHED
        # An endless loop takes all the time that it gets, so only one such sample is checked.
        if self.has_found_a_fault or (is_unfinished and self.has_checked_an_unfinished_run):
            return None
        self.has_checked_an_unfinished_run |= is_unfinished
        if self.program is None:
            self.give_note("could not be made")
            return None
        env = {**os.environ, **self.settings}
        with run_once(self.program, result.sample.input, self.time_limit, env) as run:
            fault = self.fault_in(run, result)
            if fault is None and not is_unfinished:
                self.note_early_stop(run, result)
        # A stack overflow is named after each crash that it causes, so the checks go on.
        self.has_found_a_fault = fault is not None and fault.message != STACK_OVERFLOW
        return fault

    def note_early_stop(self, run: Run, result: Result) -> None:
        """Gives a note if the checked run did not get as far as the real one."""
        ending, sample = bad_ending(run), shown(result.sample.input)
        if ending is None:
            return
        stderr = run.stderr_text()
        if ending == "TLE":
            advice = "; `--time-limit` gives the check longer"
            self.give_note(f"did not finish {sample} in {self.time_limit:g} s", advice)
        elif any(sign in stderr for sign in self.memory_signs):
            self.give_note(f"ran out of memory on {sample}")
        elif ending != result.verdict:
            self.give_note(f"stopped early on {sample}")

    def give_note(self, what_happened: str, advice: str = "") -> None:
        """Says that the check is not complete, once for the program."""
        if not self.has_given_a_note:
            subject = f"the checked build of {shown(self.source)}"
            tell(f"note: {subject} {what_happened}, so a fault may be hidden{advice}")
        self.has_given_a_note = True
