"""Describes a result: its verdict, and what the run itself showed."""

from __future__ import annotations

from itertools import dropwhile
from typing import Callable

from project.console import shown
from project.toolchain import MB

from .compare import first_padded_line
from .excerpts import both_ends, wrong_output
from .runs import OUTPUT_LIMIT, Run, printed_lines
from .samples import answer_names
from .trial import Trial
from .verdicts import UNCHECKED, Result

GREEN, YELLOW, RED = 32, 33, 31
# This many lines are shown from each end of what a program printed.
AFTER_A_PASS, AFTER_A_FAILURE, WITH_NO_ANSWER = 2, 20, 100


def headline(result: Result, label: str, colour: bool = False) -> str:
    verdict = f"{result.verdict:3}"
    if colour:
        code = {"AC": GREEN, UNCHECKED: YELLOW}.get(result.verdict, RED)
        verdict = f"\x1b[{code}m{verdict}\x1b[0m"
    place = f"{shown(result.sample.input)}  {label}".rstrip()
    return f"{verdict} {result.run.seconds * 1000:5.0f} ms  {place}"


def details(result: Result, trial: Trial) -> list[str]:
    sample, run, answer = result.sample, result.run, result.sample.answer
    if answer is None and result.verdict == UNCHECKED:
        missing = next(answer_names(sample.input), "answer")
        output = ends_of_output(run, WITH_NO_ANSWER) or ["the output was empty"]
        return [f"there is no {missing}", *output]
    if answer and awaits_its_sample(result):
        return [
            f"{shown(answer)} still has the placeholder from new.py; "
            f"fill in {sample.input.name} and {answer.name}, or delete both"
        ]
    lines = []
    if answer and sample.is_guess:
        lines.append(f"{answer.name} was taken as the answer, as there is no other input")
    if answer and result.verdict == "WA":
        lines += wrong_output(answer, run.stdout, trial.tolerance)
    elif answer and result.verdict == "PE" and (padded := first_padded_line(answer, run.stdout)):
        lines.append("line {} ends with {} extra spaces; the judge allows one".format(*padded))
    elif result.failed:
        lines += describe_ending(result, trial) + ends_of_output(run, AFTER_A_FAILURE)
    return lines


def stderr_lines(result: Result) -> list[str]:
    if awaits_its_sample(result):
        return []
    # Rust starts a panic's message with a blank line.
    lines = list(dropwhile(lambda line: not line, printed_lines(result.run.stderr)))
    lines = both_ends(lines, AFTER_A_PASS if result.verdict == "AC" else AFTER_A_FAILURE)
    has_output = result.verdict in ("WA", UNCHECKED) or result.run.stdout.stat().st_size > 0
    follows_output = has_output and result.verdict not in ("AC", "PE")
    return ["and on stderr:", *lines] if lines and follows_output else lines


def awaits_its_sample(result: Result) -> bool:
    """What a program did with new.py's placeholder would only distract."""
    return result.failed and result.sample.has_placeholder


def ends_of_output(run: Run, count: int) -> list[str]:
    output = printed_lines(run.stdout)
    return ["the output was:", *both_ends(output, count)] if output else []


def describe_ending(result: Result, trial: Trial) -> list[str]:
    run = result.run
    if result.verdict == "OLE":
        return [f"the limit is {OUTPUT_LIMIT // MB} MB of output"]
    if result.verdict == "TLE":
        return [f"the limit is {run.time_limit:g} s{trial.limit_advice}"]
    if run.status < 0:
        return [f"killed by signal {-run.status}"]
    # Windows' crash codes are known by their hexadecimal form.
    return [f"exit status {run.status:{'#x' if run.status > 255 else 'd'}}"]


def add_to_report(lines: list[str], show: Callable[[str], None]) -> None:
    """Shows lines under a headline that is on the screen already."""
    for line in lines:
        show(f"    {line}")


def total(verdicts: list[str]) -> str:
    unchecked = f", {verdicts.count(UNCHECKED)} with no answer" if UNCHECKED in verdicts else ""
    return f"{verdicts.count('AC')}/{len(verdicts)} samples passed{unchecked}"
