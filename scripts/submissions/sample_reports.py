"""Judges a file to paste, and explains its first failure as judge.py does."""

from __future__ import annotations

from dataclasses import replace

from judging.causes import Examiner
from judging.verdicts import Result, add_to_report, succeeded, total
from project.cargo import CargoError
from project.console import Failure, tell

from .compile_errors import MAIN_RS


def check_samples(examiner: Examiner) -> str:
    """Returns the count of the samples that passed."""
    results: list[Result] = []
    for result in examiner.results():
        # A pass is shown only if it has something to tell, such as leftover debug output.
        if result.failed or result.details or result.stderr:
            explain(result, examiner)
        elif finding := examiner.causes(result):
            tell(result.report())
            add_to_report(finding, tell)
        if result.failed:
            passed = sum(earlier.verdict == "AC" for earlier in results)
            raise Failure(
                f"{passed}/{len(examiner.trial.samples)} samples passed before the first failure; "
                "bundle.py stops there, and judge.py runs them all"
            )
        results.append(result)
    if not succeeded(results):
        raise Failure(total(results))
    return total(results)


def explain(result: Result, examiner: Examiner) -> None:
    """Only stderr waits for cargo's build, because its panics name the user's own files."""
    tell(replace(result, stderr=[]).report())
    own = result_under_cargo(result, examiner) if result.failed and not examiner.port else None
    stderr = own.stderr if own and own.verdict == result.verdict else result.stderr
    add_to_report([MAIN_RS, *stderr] if "Main.rs" in "".join(stderr) else stderr, tell)
    add_to_report(examiner.causes(result, passes_under_cargo=bool(own and not own.failed)), tell)
    if own:
        # Cargo has nothing left to build, so this only prints the warnings that were held back.
        examiner.crate.build()


def result_under_cargo(pasted: Result, examiner: Examiner) -> Result | None:
    """There is none if cargo's build fails, as it does for a mistake in unused library code."""
    try:
        # Warnings would land in the middle of the report.
        program = examiner.crate.build(is_silent=True)
    except CargoError:
        return None
    [result] = replace(examiner.trial, samples=[pasted.sample]).judge(program)
    # A crash that depends on chance may need several runs to come again.
    if pasted.verdict == "RE" and result.verdict != "RE":
        repeats = examiner.trial.repeat(program, pasted.sample)
        return next((again for again in repeats if again.verdict == "RE"), result)
    return result
