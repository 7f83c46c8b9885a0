"""Looks for the cause of each failure, so that both commands give the same report."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, replace

from project.console import shown
from project.metadata import Metadata
from project.new_crate import PLACEHOLDER
from project.toolchain import Program, scratch_folder
from project.workspace import Crate

from .compare import ANSWER_IS_NOT_UTF8
from .overflow import OverflowFinder
from .samples import Sample
from .trial import Trial
from .verdicts import Result, printed_lines


@dataclass
class Examiner:
    """Judges a problem's programs. A sample that passes costs no further build or run."""

    crate: Crate
    metadata: Metadata
    trial: Trial

    def judge_rust(self) -> Iterator[Result]:
        """Judges cargo's build, whose errors and panics name the user's own files."""
        return self.judge(self.crate.build(), OverflowFinder(self.crate, self.trial.time_limit))

    def judge_port(self, program: Program) -> Iterator[Result]:
        assert self.metadata.port
        for result in self.judge(program, None):
            yield replace(result, label=f"(port {self.metadata.port.name})")

    def judge(self, program: Program, overflows: OverflowFinder | None) -> Iterator[Result]:
        for result in self.trial.judge(program):
            if result.failed and (unfilled := placeholder_cause(result.sample)):
                # What the program did with such a pair would only distract.
                yield replace(result, details=[], causes=unfilled)
                continue
            causes = self.input_cause(program, result.sample) if result.failed else []
            if overflows and not causes and result.verdict not in ("AC", "PE"):
                causes = overflows.describe(result.sample.input)
            yield replace(result, causes=causes + self.setting_cause(result))

    def input_cause(self, program: Program, sample: Sample) -> list[str]:
        """Nearly every file on Windows has CRLF, so it is blamed only if a clean copy passes."""
        text = sample.input.read_bytes()
        if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return ["the input starts with a byte-order mark, which the program may not expect"]
        marks = ["Windows line ends"] if b"\r\n" in text else []
        marks += ["a byte-order mark"] if text.startswith(codecs.BOM_UTF8) else []
        if not marks:
            return []
        with scratch_folder() as scratch:
            copy = scratch / sample.input.name
            copy.write_bytes(text.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n"))
            if self.trial.judge_sample(program, replace(sample, input=copy)).failed:
                return []
        outcome = "passes" if sample.answer else "runs to its end"
        return [f"the input has {' and '.join(marks)}, and a clean copy of it {outcome}"]

    def setting_cause(self, result: Result) -> list[str]:
        manifest = shown(self.crate.manifest)
        if result.verdict == "TLE":
            return [f"if the problem allows more time, set `time-limit` in {manifest}"]
        if result.is_near_miss:
            return [
                "the only differences are small ones between real numbers",
                f"if the problem allows such an error, set `tolerance` in {manifest}",
            ]
        return []

    def last_advice(self, results: list[Result]) -> list[str]:
        """Skipping the samples would hide any other fault, so every failure must fit it."""
        failures = [result for result in results if result.failed]
        if not failures or self.metadata.skip_samples or not all(map(may_be_right, failures)):
            return []
        return [
            "if this problem has several right answers or is interactive, "
            f"set `skip-samples = true` in {shown(self.crate.manifest)}"
        ]


def placeholder_cause(sample: Sample) -> list[str]:
    if not sample.answer or PLACEHOLDER not in "".join(printed_lines(sample.answer)):
        return []
    return [
        f"{shown(sample.answer)} still has the placeholder from new.py; "
        f"fill in {sample.input.name} and {sample.answer.name}, or delete both"
    ]


def may_be_right(result: Result) -> bool:
    has_cause = result.causes or ANSWER_IS_NOT_UTF8 in result.details
    return result.verdict == "WA" and not has_cause
