"""Runs a program on sample files and judges what it prints."""

from __future__ import annotations

import codecs
import os
import subprocess
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from project.console import Failure, shown
from project.toolchain import scratch_folder

DEFAULT_TIME_LIMIT = 2.0
# The verdict of a sample that has no .out file.
UNCHECKED = "--"
SHOWN_LINES = 20
SHOWN_COLUMNS = 60
GREEN, YELLOW, RED = 32, 33, 31


@dataclass
class Result:
    sample: Path
    verdict: str
    seconds: float
    details: list[str]

    def report(self, colour: bool = False) -> str:
        verdict = f"{self.verdict:3}"
        if colour:
            code = {"AC": GREEN, UNCHECKED: YELLOW}.get(self.verdict, RED)
            verdict = f"\x1b[{code}m{verdict}\x1b[0m"
        headline = f"{verdict} {self.seconds * 1000:5.0f} ms  {shown(self.sample)}"
        return "\n    ".join([headline, *self.details])


def succeeded(results: list[Result]) -> bool:
    """Whether something passed and nothing failed."""
    return {result.verdict for result in results} - {UNCHECKED} == {"AC"}


def total(results: list[Result]) -> str:
    verdicts = [result.verdict for result in results]
    unchecked = f", {verdicts.count(UNCHECKED)} with no .out file" if UNCHECKED in verdicts else ""
    return f"{verdicts.count('AC')}/{len(verdicts)} samples passed{unchecked}"


def judge_folder(program: Path, folder: Path, time_limit: float) -> Iterator[Result]:
    samples = sorted(folder.glob("*.in"))
    if not samples:
        raise Failure(f"no samples: {shown(folder)} holds no NAME.in file")
    for sample in samples:
        with scratch_folder() as scratch:
            yield judge_sample(program, sample, time_limit, scratch)


def judge_sample(program: Path, sample: Path, time_limit: float, scratch: Path) -> Result:
    output, errors, answer = scratch / "stdout", scratch / "stderr", sample.with_suffix(".out")
    # Files, not pipes: a program that prints forever must not fill our memory.
    with sample.open("rb") as stdin, output.open("wb") as stdout, errors.open("wb") as stderr:
        start = time.perf_counter()
        process = subprocess.Popen([program], stdin=stdin, stdout=stdout, stderr=stderr)
        # `wait(timeout)` polls, which would add to the time shown.
        timer = threading.Timer(time_limit, process.kill)
        try:
            timer.start()
            status = process.wait()
            seconds = time.perf_counter() - start
        finally:
            timer.cancel()
            process.kill()

    if seconds >= time_limit:
        return Result(sample, "TLE", seconds, [f"the limit is {time_limit:g} s"])
    if status != 0:
        ending = f"exit status {status}" if status > 0 else f"killed by signal {-status}"
        return Result(sample, "RE", seconds, [ending, *both_ends(read_lines(errors))])
    if not answer.exists():
        details = [f"no {answer.name}; the output was:", *read_lines(output)]
        return Result(sample, UNCHECKED, seconds, details)
    difference = first_difference(answer.read_bytes(), output.read_bytes())
    return Result(sample, "WA" if difference else "AC", seconds, difference)


def read_lines(path: Path) -> list[str]:
    return path.read_bytes().decode(errors="backslashreplace").strip("\r\n").splitlines()


def both_ends(lines: list[str]) -> list[str]:
    """A panic's message follows any debug output, but precedes a backtrace."""
    hidden = len(lines) - 2 * SHOWN_LINES
    if hidden <= 1:
        return lines
    return [*lines[:SHOWN_LINES], f"... {hidden} more lines ...", *lines[-SHOWN_LINES:]]


def first_difference(expected: bytes, actual: bytes) -> list[str]:
    """Describes where two outputs part, or returns nothing if a judge would accept."""
    pairs = zip_longest(judged_lines(expected.removeprefix(codecs.BOM_UTF8)), judged_lines(actual))
    for number, (wanted, got) in enumerate(pairs, start=1):
        if wanted != got:
            same = len(os.path.commonprefix([wanted or "", got or ""]))
            start = max(0, same - SHOWN_COLUMNS // 2)
            details = [
                f"line {number}: expected {excerpt(wanted, start)}, got {excerpt(got, start)}"
            ]
            if expected.decode(errors="ignore").encode() != expected:
                details.append("the .out file is not UTF-8; save it as UTF-8")
            return details
    return []


def judged_lines(output: bytes) -> list[str]:
    text = output.decode(errors="surrogateescape").rstrip(" \r\n")
    return [line.rstrip(" \r") for line in text.split("\n")] if text else []


def excerpt(line: str | None, start: int) -> str:
    """Part of a line, with invisible characters spelled out."""
    if line is None:
        return "the end of the output"
    end = start + SHOWN_COLUMNS
    return ("..." if start else "") + repr(line[start:end]) + ("..." if line[end:] else "")
