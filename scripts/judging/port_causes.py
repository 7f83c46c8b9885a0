"""Looks for the causes of a failure that only a C++ port has."""

from __future__ import annotations

from pathlib import Path

from project.ports import with_own_name
from project.risky_words import freopen_lines
from project.toolchain import Program
from project.workspace import Crate

from .causes import Examiner
from .checked_build import CheckedBuild
from .cpp_faults import STACK_OVERFLOW
from .findings import Finding, quoted_line
from .trial import Trial
from .verdicts import Result


class PortExaminer(Examiner):
    """C++ may pass by luck, so the checked build looks at every sample."""

    def __init__(self, crate: Crate, trial: Trial, program: Program, port: Path) -> None:
        super().__init__(crate, trial, program)
        self.port = port
        self.label = f"(port {port.name})" if crate.has_rust else ""
        self.checked_build = CheckedBuild(port, program, trial.site)
        self.has_reported_a_fault = False

    def stderr(self, result: Result) -> list[str]:
        return [with_own_name(line, self.port) for line in super().stderr(result)]

    def causes(self, result: Result, passes_under_cargo: bool) -> list[str]:
        fault = None if self.has_reported_a_fault else self.checked_build.fault_on(result)
        causes = super().causes(result, passes_under_cargo)
        # The checks make each call larger, so they may fill a stack that the real build does not.
        if fault and (fault.message != STACK_OVERFLOW or result.verdict == "RE"):
            self.has_reported_a_fault = True
            causes += describe(fault)
        return causes

    def code_causes(self, result: Result) -> list[str]:
        numbers = freopen_lines(self.program.source)
        if not numbers or not self.unread_input_cause(result):
            return []
        advice = "the judge has no such file, so turn `freopen` into a comment"
        return [*(quoted_line(self.port, number) for number in numbers), advice]


def describe(fault: Finding) -> list[str]:
    headline = f"the checked build finds a fault on this input: {fault.message}"
    return [headline, fault.own_line] if fault.own_line else [headline]
