"""Looks for the cause of a failure, so that both commands give the same report."""

from __future__ import annotations

import codecs
import filecmp
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from project.console import shown
from project.ports import with_own_name
from project.risky_words import freopen_lines
from project.toolchain import Program, scratch_folder
from project.workspace import Crate

from .buffering import possible_loss, prints_in_two_ways
from .compare import Difference, is_reordered, kind_of_difference, line_count, stops_short
from .excerpts import printed_lines
from .findings import quoted_line
from .overflow import OverflowCheck
from .reports import awaits_its_sample, stderr_lines
from .runs import Run
from .samples import Sample
from .sanitizer import SanitizerCheck
from .trial import Trial
from .verdicts import Result, bad_ending

ONLY_THE_PASTE = "and only the pasted file fails"


@dataclass
class Examiner:
    """Judges one program. In Rust, a sample that passes costs no further build or run."""

    crate: Crate
    trial: Trial
    program: Program
    # The C++ file that the program was built from, or None if it is the Rust solution.
    port: Path | None = None

    def __post_init__(self) -> None:
        time_limit = self.trial.time_limit
        self.overflows = OverflowCheck(self.crate, time_limit)
        if self.port:
            self.sanitizer = SanitizerCheck(self.port, self.program, self.trial.site, time_limit)
        self.has_explained_a_failure = False

    @property
    def label(self) -> str:
        """Tells a port's results from those of the Rust beside it."""
        return f"(port {self.port.name})" if self.port and self.crate.has_rust else ""

    def stderr(self, result: Result) -> list[str]:
        lines = stderr_lines(result)
        return [with_own_name(line, self.port) for line in lines] if self.port else lines

    def causes(self, result: Result, passes_under_cargo: bool = False) -> list[str]:
        """Only the first failure is explained, but the sanitizer looks at every sample."""
        if awaits_its_sample(result):
            return []
        causes = []
        if result.verdict != "AC" and not (result.failed and self.has_explained_a_failure):
            causes = self.explanation(result, passes_under_cargo)
            self.has_explained_a_failure |= result.failed
        return causes + self.sanitizer.describe(result) if self.port else causes

    def explanation(self, result: Result, passes_under_cargo: bool) -> list[str]:
        causes = self.change_between_runs(result)
        # These two causes rest on another run that passes, which is luck if the result changes.
        if not causes:
            # Near the time limit, any build may pass by luck.
            if passes_under_cargo and result.verdict != "TLE":
                return [f"cargo's build passes, {ONLY_THE_PASTE}"]
            if input_cause := self.input_cause(result):
                return input_cause
        if result.verdict == "PE":
            return cut_spaces_cause(result.sample)
        causes += self.unread_input_cause(result)
        if not self.port:
            causes += self.overflows.describe(result)
        if result.verdict == "WA" and (answer := result.sample.answer):
            causes += [] if self.port else self.buffer_causes(answer, result.run.stdout)
            causes += self.real_number_cause(answer, result.run.stdout)
        return causes

    def change_between_runs(self, result: Result) -> list[str]:
        if result.verdict not in ("WA", "RE"):
            return []
        is_changed = partial(ends_differently, result.run)
        if not self.trial.repeat_until(is_changed, self.program, result.sample):
            return []
        suspect = "" if self.port else ", as the order of a `HashMap` or `HashSet` does"
        return [f"the result changes from run to run{suspect}"]

    def buffer_causes(self, answer: Path, output: Path) -> list[str]:
        """The code is looked at first, as the output may be huge."""
        loss = possible_loss(self.crate)
        causes = loss if loss and stops_short(answer, output, self.trial.tolerance) else []
        if prints_in_two_ways(self.crate) and is_reordered(answer, output):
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
        # After a TLE, a pass that is near the limit may be luck.
        time_limit = self.trial.time_limit / (2 if result.verdict == "TLE" else 1)
        trial = replace(self.trial, time_limit=time_limit)
        with scratch_folder() as scratch:
            copy = scratch / sample.input.name
            copy.write_bytes(text.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n"))
            with trial.judge(self.program, replace(sample, input=copy)) as clean:
                if clean.failed:
                    return []
        outcome = "passes" if sample.answer else "runs to its end"
        return [f"the input has {' and '.join(marks)}, and a clean copy of it {outcome}"]

    def unread_input_cause(self, result: Result) -> list[str]:
        is_unread = result.failed and not result.run.has_read_input
        if not is_unread or not line_count(result.sample.input, is_sample=True):
            return []
        causes = ["the program read none of its input"]
        if self.port and (numbers := freopen_lines(self.program.source)):
            causes += [quoted_line(self.port, number) for number in numbers]
            causes.append("the judge has no such file, so turn `freopen` into a comment")
        return causes

    def real_number_cause(self, answer: Path, output: Path) -> list[str]:
        """A user who has set a tolerance is not advised to set one."""
        kind = kind_of_difference(answer, output) if self.trial.tolerance is None else None
        if kind in (None, Difference.OTHER):
            return []
        setting = f"set `tolerance` in {shown(self.crate.manifest)}"
        if kind is Difference.NOTATION:
            return [
                "the real numbers are equal to the answer's, but are written differently",
                f"print them as the answer does, or {setting} if the problem allows an error",
            ]
        return [
            "the only differences are small ones between real numbers",
            f"if the problem allows such an error, {setting}",
        ]


def ends_differently(first: Run, again: Run) -> bool:
    """What a program prints before it crashes is left aside, as it may be debug output."""
    if bad_ending(first) or bad_ending(again):
        return bad_ending(first) != bad_ending(again)
    return not filecmp.cmp(first.stdout, again.stdout, shallow=False)


def cut_spaces_cause(sample: Sample) -> list[str]:
    """If any line of the answer still ends with a space, the extension has not cut it."""
    if not sample.answer or any(line.endswith(" ") for line in printed_lines(sample.answer)):
        return []
    return [
        "Competitive Companion cuts such spaces from its samples; "
        f"if the page's answer has them, paste it into {shown(sample.answer)}"
    ]
