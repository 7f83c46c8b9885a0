"""Looks for the causes of a failure that only a C++ port has."""

from __future__ import annotations

from pathlib import Path

from project.ports import with_own_name
from project.risky_words import freopen_lines
from project.toolchain import Program
from project.workspace import Crate

from .causes import Examiner
from .findings import quoted_line
from .sanitizer import SanitizerCheck
from .trial import Trial
from .verdicts import Result


class PortExaminer(Examiner):
    """C++ may pass by luck, so the sanitizer looks at every sample."""

    def __init__(self, crate: Crate, trial: Trial, program: Program, port: Path) -> None:
        super().__init__(crate, trial, program)
        self.port = port
        self.label = f"(port {port.name})" if crate.has_rust else ""
        self.sanitizer = SanitizerCheck(port, program, trial.site, trial.time_limit)

    def stderr(self, result: Result) -> list[str]:
        return [with_own_name(line, self.port) for line in super().stderr(result)]

    def causes(self, result: Result, passes_under_cargo: bool) -> list[str]:
        return super().causes(result, passes_under_cargo) + self.sanitizer.describe(result)

    def code_causes(self, result: Result) -> list[str]:
        numbers = freopen_lines(self.program.source)
        if not numbers or not self.unread_input_cause(result):
            return []
        advice = "the judge has no such file, so turn `freopen` into a comment"
        return [*(quoted_line(self.port, number) for number in numbers), advice]
