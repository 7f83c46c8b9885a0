"""Compiles and judges a file to paste. If it fails, the user gets the report of judge.py.

The Rust file's errors point into a Main.rs that the user does not have. So they are shown only if
cargo's build of the user's own files does not fail too.
"""

from pathlib import Path

from judging.causes import Examiner
from judging.verdicts import Result, succeeded, total
from project.console import Failure, tell
from project.toolchain import CompileError, Program
from project.workspace import Crate

from .confirm import compile_bundle

ONLY_THE_PASTE = "and only the pasted file fails; below, Main.rs means that file"


def compile_rust_file(crate: Crate, crates: dict[str, Crate], scratch: Path) -> Program:
    try:
        return compile_bundle(crate, crates, scratch)
    except CompileError as complaint:
        try:
            crate.build()
        except Failure:
            # Cargo has shown its errors, so the headline is enough.
            raise Failure(str(complaint).splitlines()[0]) from None
        raise Failure(f"cargo's build compiles, {ONLY_THE_PASTE}\n{complaint}") from None


def check_rust_file(program: Program, examiner: Examiner) -> str:
    """Returns the count of the samples that passed."""
    results = list(examiner.trial.judge(program))
    if succeeded(results):
        return passed(results)
    own_results = list(examiner.judge_rust())
    if succeeded(own_results):
        raise Failure(f"cargo's build passes, {ONLY_THE_PASTE}\n{report(results, [])}")
    raise Failure(report(own_results, examiner.last_advice(own_results)))


def check_port(program: Program, examiner: Examiner) -> str:
    results = list(examiner.judge_port(program))
    if succeeded(results):
        return passed(results)
    raise Failure(report(results, examiner.last_advice(results)))


def passed(results: list[Result]) -> str:
    """A pass is shown only if it has something to tell, such as leftover debug output."""
    for result in results:
        if result.verdict == "AC" and result.details:
            tell(result.report())
    return total(results)


def report(results: list[Result], advice: list[str]) -> str:
    return "\n".join([total(results), *(result.report() for result in results), *advice])
