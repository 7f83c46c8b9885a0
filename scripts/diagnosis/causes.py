"""Looks for the cause of a failure, so that both commands give the same report."""

from __future__ import annotations

import codecs
import filecmp
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Callable

from judging.compare import NO_BREAK_SPACE, Difference, kind_of_difference, line_count
from judging.reports import add_to_report, awaits_its_sample, stderr_lines
from judging.runs import Run, printed_lines, saved_input
from judging.samples import Sample
from judging.trial import Trial
from judging.verdicts import UNCHECKED, Result, bad_ending
from project.console import shown
from project.encoding import is_utf16
from project.toolchain import Program
from project.workspace import Crate

from .checked_build import CheckedBuild
from .crashes import meaning_of_crash
from .findings import Cause, CauseKind, Finding, lines_of


class Examiner(ABC):
    """Explains one program's results. rust_causes.py and port_causes.py each add a language."""

    # This tells a port's results from those of the Rust beside it.
    label = ""
    changing_result = "the result changes from run to run"

    def __init__(self, crate: Crate, trial: Trial, program: Program, checks: CheckedBuild) -> None:
        self.crate, self.trial, self.program, self.checks = crate, trial, program, checks
        self.has_seen_a_failure = False

    @abstractmethod
    def language_causes(self, result: Result, is_steady: bool) -> list[Cause]:
        """The causes that only this language has. A steady result is the same in every run."""

    def stderr(self, result: Result) -> list[str]:
        return stderr_lines(result)

    def finish_report(self, result: Result, show: Callable[[str], None]) -> None:
        """Shows what the program printed to stderr, and then diagnoses the result."""
        add_to_report(self.stderr(result), show)
        add_to_report(self.diagnose(result), show)

    def diagnose(self, result: Result) -> list[str]:
        """Checks and records the program's next result, and returns the end of its report."""
        if awaits_its_sample(result):
            return []
        if result.failed and not self.has_seen_a_failure:
            result.is_first_failure = self.has_seen_a_failure = True
        return self.explanation(result, self.checks.check_sample(result))

    def explanation(self, result: Result, fault: Finding | None) -> list[str]:
        """The causes of a failure, and then the checked build's fault."""
        return lines_of(self.causes_of(result)) + self.fault_lines(fault, result)

    def causes_of(self, result: Result) -> list[Cause]:
        causes = meaning_of_crash(result.run) if result.verdict == "RE" else []
        if result.is_first_failure or result.verdict == UNCHECKED:
            causes += self.search_for_causes(result)
        return causes

    def fault_lines(self, fault: Finding | None, result: Result) -> list[str]:
        return self.checks.describe(fault, result.verdict) if fault else []

    def search_for_causes(self, result: Result) -> list[Cause]:
        causes = self.change_between_runs(result)
        is_steady = not causes
        # If the result changes by itself, a pass with another build or input proves nothing.
        if is_steady and (outside := self.cause_outside_the_code(result)):
            return outside
        if result.verdict == "PE":
            return cut_spaces_cause(result.sample)
        causes += self.unread_input_cause(result) + self.language_causes(result, is_steady)
        if result.verdict == "WA" and result.sample.answer:
            causes += self.real_number_cause(result.sample.answer, result.run.stdout)
        return causes

    def change_between_runs(self, result: Result) -> list[Cause]:
        if result.verdict not in ("WA", "RE"):
            return []
        is_changed = partial(ends_differently, result.run)
        changes = self.trial.repeat_until(is_changed, self.program, result.sample)
        return [Cause([self.changing_result], CauseKind.CHANGING_RESULT)] if changes else []

    def cause_outside_the_code(self, result: Result) -> list[Cause]:
        """Names the input's encoding or invisible characters, if they explain the result."""
        sample = result.sample
        text = sample.input.read_bytes()
        if is_utf16(text):
            return [Cause(["the input is UTF-16, which PowerShell's `>` writes; save it as UTF-8"])]
        marks = ["Windows line ends"] if b"\r\n" in text else []
        marks += ["a byte-order mark"] if text.startswith(codecs.BOM_UTF8) else []
        marks += ["no-break spaces"] if NO_BREAK_SPACE in text else []
        if not marks or not result.failed:
            return []
        trial = self.trial_of_a_copy(result)
        # Nearly every file on Windows has CRLF, so it is blamed only if a clean copy passes.
        text = text.removeprefix(codecs.BOM_UTF8).replace(NO_BREAK_SPACE, b" ")
        with saved_input(text.replace(b"\r\n", b"\n")) as copy:
            with trial.judge(self.program, replace(sample, input=copy)) as clean:
                if clean.failed:
                    return []
        seen = f"the input has {' and '.join(marks)}, and a clean copy of it {success_on(sample)}"
        return [Cause([seen])]

    def trial_of_a_copy(self, result: Result) -> Trial:
        """After a TLE, a changed copy that ends near the limit may only be lucky."""
        time_limit = self.trial.time_limit / (2 if result.verdict == "TLE" else 1)
        return replace(self.trial, time_limit=time_limit)

    def unread_input_cause(self, result: Result) -> list[Cause]:
        # A program that reads through `mmap` or /dev/stdin also looks as if it read nothing.
        is_unread = result.failed and result.run.bytes_read == 0
        if not is_unread or not line_count(result.sample.input, is_sample=True):
            return []
        return [Cause(["the program read none of its input"])]

    def real_number_cause(self, answer: Path, output: Path) -> list[Cause]:
        """Advises a tolerance if only real numbers differ, unless the user has set one."""
        kind = kind_of_difference(answer, output) if self.trial.tolerance is None else None
        if kind in (None, Difference.OTHER):
            return []
        setting = f"set `tolerance` in {shown(self.crate.manifest)}"
        if kind is Difference.NOTATION:
            seen = "the real numbers are equal to the answer's, but are written differently"
            advice = f"print them as the answer does, or {setting} if the problem allows an error"
        else:
            seen = "the only differences are small ones between real numbers"
            advice = f"if the problem allows such an error, {setting}"
        return [Cause([seen, advice])]


def ends_differently(first: Run, again: Run) -> bool:
    """Whether two runs have different endings, or end well with different outputs."""
    # What a program prints before it crashes may be debug output.
    if bad_ending(first) or bad_ending(again):
        return bad_ending(first) != bad_ending(again)
    return not filecmp.cmp(first.stdout, again.stdout, shallow=False)


def success_on(sample: Sample) -> str:
    """The words for a run that does not fail. With no answer, it cannot be said to pass."""
    return "passes" if sample.answer else "runs to its end"


def cut_spaces_cause(sample: Sample) -> list[Cause]:
    """Says that the answer may have lost the spaces at its line ends."""
    # If any line of the answer still ends with a space, the extension has not cut it.
    if not sample.answer or any(line.endswith(" ") for line in printed_lines(sample.answer)):
        return []
    advice = f"if the page's answer has them, paste it into {shown(sample.answer)}"
    return [Cause([f"Competitive Companion cuts such spaces from its samples; {advice}"])]
