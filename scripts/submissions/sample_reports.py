"""Judges a file to paste, and explains its first failure as judge.py does."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from diagnosis.causes import Examiner
from diagnosis.rust_causes import RustExaminer
from judging.reports import add_to_report, details, headline, stderr_lines, total
from judging.runs import Run
from judging.verdicts import Result, bad_ending, is_failure, succeeded
from project.cargo import CargoError
from project.console import Failure, tell

from .compile_errors import MAIN_RS


class Outcome(NamedTuple):
    verdict: str
    stderr: list[str]


def check_samples(examiner: Examiner) -> str:
    """Returns the count of the samples that passed."""
    trial = examiner.trial
    verdicts: list[str] = []
    for sample in trial.samples:
        with trial.judge(examiner.program, sample) as result:
            explain(result, examiner)
        if result.failed:
            raise Failure(
                f"{verdicts.count('AC')}/{len(trial.samples)} samples passed before the first "
                "failure; bundle.py stops there, and judge.py runs them all"
            )
        verdicts.append(result.verdict)
    if not succeeded(verdicts):
        raise Failure(total(verdicts))
    return total(verdicts)


def explain(result: Result, examiner: Examiner) -> None:
    """Only stderr waits for cargo's build, because its panics name the user's own files."""
    lines, stderr = details(result, examiner.trial), examiner.stderr(result)
    # A pass is shown only if it has something to tell, such as leftover debug output.
    if not lines and not stderr:
        if finding := examiner.examine(result):
            tell(headline(result, examiner.label))
            add_to_report(finding, tell)
        return
    tell(headline(result, examiner.label))
    add_to_report(lines, tell)
    is_failed_rust = result.failed and isinstance(examiner, RustExaminer)
    own = outcome_under_cargo(result, examiner) if is_failed_rust else None
    if own and own.verdict == result.verdict:
        stderr = own.stderr
    add_to_report([MAIN_RS, *stderr] if "Main.rs" in "".join(stderr) else stderr, tell)
    passes_under_cargo = own is not None and not is_failure(own.verdict)
    add_to_report(examiner.examine(result, passes_under_cargo), tell)
    if own:
        # Cargo has nothing left to build, so this only prints the warnings that were held back.
        examiner.crate.build()


def outcome_under_cargo(pasted: Result, examiner: Examiner) -> Outcome | None:
    """There is none if cargo's build fails, as it does for a mistake in unused library code."""
    try:
        # Warnings would land in the middle of the report.
        program = examiner.crate.build(is_silent=True)
    except CargoError:
        return None
    sample = pasted.sample
    trial = replace(examiner.trial, samples=[sample])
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
