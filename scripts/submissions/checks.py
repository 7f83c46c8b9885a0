"""Judges a file to paste, and explains its first failure as judge.py does."""

from __future__ import annotations

from dataclasses import replace

from judging.causes import Examiner
from judging.verdicts import Result, add_to_report, succeeded, total
from project.cargo import CargoError
from project.console import Failure, tell

from .compiling import MAIN_RS, ONLY_THE_PASTE


def check_samples(examiner: Examiner) -> str:
    """Returns the count of the samples that passed."""
    results: list[Result] = []
    for result in examiner.results():
        if result.failed:
            if examiner.port:
                explain(result, examiner)
            else:
                explain_rust_failure(result, examiner)
            passed = sum(earlier.verdict == "AC" for earlier in results)
            raise Failure(
                f"{passed}/{len(examiner.trial.samples)} samples passed before the first failure; "
                "bundle.py stops there, and judge.py runs them all"
            )
        # A pass is shown only if it has something to tell, such as leftover debug output.
        if result.details or result.stderr:
            explain(result, examiner)
        results.append(result)
    if not succeeded(results):
        raise Failure(total(results))
    return total(results)


def explain(result: Result, examiner: Examiner) -> None:
    tell(result.report())
    add_to_report(examiner.causes(result), tell)


def explain_rust_failure(result: Result, examiner: Examiner) -> None:
    """Only stderr waits for cargo's build, because its panics name the user's own files."""
    tell(replace(result, stderr=[]).report())
    causes = examiner.chance_cause(result)
    own = result_under_cargo(result, examiner)
    stderr = own.stderr if own and own.verdict == result.verdict else result.stderr
    add_to_report([MAIN_RS, *stderr] if "Main.rs" in "".join(stderr) else stderr, tell)
    if own and not own.failed and not causes:
        causes = [f"cargo's build passes, {ONLY_THE_PASTE}"]
    add_to_report(causes or examiner.steady_causes(result), tell)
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
