"""Looks for the cause of a failure, so that both commands give the same report."""

from __future__ import annotations

import codecs
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from project.console import shown
from project.toolchain import Program, scratch_folder
from project.workspace import Crate

from .buffering import exit_that_loses_output, prints_in_two_ways
from .overflow import OverflowFinder
from .samples import Sample
from .trial import Trial
from .verdicts import Result, printed_lines


@dataclass
class Examiner:
    """Judges one program. A sample that passes costs no further build or run."""

    crate: Crate
    trial: Trial
    program: Program
    # The C++ file that the program was built from, or None if it is the Rust solution.
    port: Path | None = None

    def __post_init__(self) -> None:
        self.overflows = OverflowFinder(self.crate, self.trial.time_limit)

    def results(self) -> Iterator[Result]:
        for result in self.trial.judge(self.program):
            yield replace(result, label=f"(port {self.port.name})") if self.port else result

    def causes(self, result: Result) -> list[str]:
        return self.chance_cause(result) or self.steady_causes(result)

    def chance_cause(self, result: Result) -> list[str]:
        """This is tried first, as every other check would take a lucky run for evidence."""
        if result.verdict not in ("WA", "RE") or result.is_unfilled:
            return []
        for again in self.trial.repeat(self.program, result.sample):
            if (again.verdict, again.wrong_output) != (result.verdict, result.wrong_output):
                suspect = "" if self.port else ", as the order of a `HashMap` or `HashSet` does"
                return [f"the result changes from run to run{suspect}"]
        return []

    def steady_causes(self, result: Result) -> list[str]:
        if result.verdict == "AC" or result.is_unfilled:
            return []
        if cause := self.input_cause(result):
            return cause
        if result.verdict == "PE":
            return cut_spaces_cause(result.sample)
        overflow = [] if self.port else self.overflows.describe(result.sample.input)
        return overflow + self.buffer_causes(result) + self.setting_cause(result)

    def buffer_causes(self, result: Result) -> list[str]:
        if self.port or not result.failed:
            return []
        causes = exit_that_loses_output(self.crate)
        if result.is_reordered and prints_in_two_ways(self.crate):
            causes += [
                "the output has the right lines in another order",
                "text from `print!` or `println!` overtakes the buffered output; use only one",
            ]
        return causes

    def input_cause(self, result: Result) -> list[str]:
        """Nearly every file on Windows has CRLF, so it is blamed only if a clean copy passes."""
        sample = result.sample
        text = sample.input.read_bytes()
        if text.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            return ["the input is UTF-16, which PowerShell's `>` writes; save it as UTF-8"]
        marks = ["Windows line ends"] if b"\r\n" in text else []
        marks += ["a byte-order mark"] if text.startswith(codecs.BOM_UTF8) else []
        if not marks or not result.failed:
            return []
        with scratch_folder() as scratch:
            copy = scratch / sample.input.name
            copy.write_bytes(text.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n"))
            if self.trial.judge_sample(self.program, replace(sample, input=copy)).failed:
                return []
        outcome = "passes" if sample.answer else "runs to its end"
        return [f"the input has {' and '.join(marks)}, and a clean copy of it {outcome}"]

    def setting_cause(self, result: Result) -> list[str]:
        """A setting that the user has chosen already is not advised."""
        manifest = shown(self.crate.manifest)
        if result.verdict == "TLE" and not self.trial.is_limit_set:
            return [f"if the problem allows more time, set `time-limit` in {manifest}"]
        if result.is_near_miss and self.trial.tolerance is None:
            return [
                "the only differences are small ones between real numbers",
                f"if the problem allows such an error, set `tolerance` in {manifest}",
            ]
        return []


def cut_spaces_cause(sample: Sample) -> list[str]:
    """If any line of the answer still ends with a space, the extension has not cut it."""
    if not sample.answer or any(line.endswith(" ") for line in printed_lines(sample.answer)):
        return []
    return [
        "Competitive Companion cuts such spaces from its samples; "
        f"if the page's answer has them, paste it into {shown(sample.answer)}"
    ]
