"""Explains a failure of the Rust file to paste, by comparing it with cargo's build of the crate."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable, NamedTuple

from diagnosis.findings import Cause
from diagnosis.rust_causes import RustExaminer
from judging.reports import add_to_report, stderr_lines
from judging.runs import Run
from judging.verdicts import Result, bad_ending, is_failure
from project.cargo import CargoError

from .compile_errors import MAIN_RS, ONLY_THE_PASTE


class Outcome(NamedTuple):
    verdict: str
    stderr: list[str]


class PastedRustExaminer(RustExaminer):
    passes_under_cargo = False

    def stderr(self, result: Result) -> list[str]:
        lines = super().stderr(result)
        return [MAIN_RS, *lines] if "Main.rs" in "".join(lines) else lines

    def finish_report(self, result: Result, show: Callable[[str], None]) -> None:
        own = self.outcome_under_cargo(result) if result.failed else None
        self.passes_under_cargo = own is not None and not is_failure(own.verdict)
        # The panics of cargo's build name the user's own files.
        stderr = own.stderr if own and own.verdict == result.verdict else self.stderr(result)
        add_to_report(stderr, show)
        add_to_report(self.diagnose(result), show)
        if own:
            # Cargo has nothing left to build, so this only prints the warnings that were held back.
            self.crate.build()

    def cause_outside_the_code(self, result: Result) -> list[Cause]:
        # Near the time limit, any build may pass by luck.
        if self.passes_under_cargo and result.verdict != "TLE":
            return [Cause([f"cargo's build passes, {ONLY_THE_PASTE}"])]
        return super().cause_outside_the_code(result)

    def outcome_under_cargo(self, pasted: Result) -> Outcome | None:
        """What cargo's build does with the same sample, or None if there is no such build."""
        try:
            # Warnings would land in the middle of the report.
            program = self.crate.build(is_silent=True)
        except CargoError:
            # The mistake is in a part of `common` that the pasted file leaves out.
            return None
        # After a TLE, another long run is worth its time only for the file names in stderr.
        if pasted.verdict == "TLE" and not stderr_lines(pasted):
            return Outcome("TLE", [])
        sample = pasted.sample
        trial = replace(self.trial, samples=[sample])
        with trial.judge(program, sample) as result:
            outcome = Outcome(result.verdict, stderr_lines(result))

        def crash(run: Run) -> Outcome | None:
            if bad_ending(run) != "RE":
                return None
            return Outcome("RE", stderr_lines(Result(sample, run, "RE")))

        # A crash that depends on chance may need several runs to come again.
        if pasted.verdict == "RE" and outcome.verdict != "RE":
            return trial.repeat_until(crash, program, sample) or outcome
        return outcome
