"""Builds a Rust solution with overflow checks, and finds the line where an integer overflows."""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path

from judging.runs import Run, run_once
from judging.verdicts import Result
from project.console import Failure
from project.toolchain import ROOT, Program
from project.workspace import Crate

from .checked_build import CheckedBuild
from .findings import ENDLESS_LOOP, UNFINISHED, Finding, Kind, quoted_line

# This build needs about the same time and stack as the release build.
OPTIMISED = "overflow-checks"
# This one is slow, but only its backtrace can be trusted, as the optimiser merges similar calls.
UNOPTIMISED = "overflow-backtrace"
PROFILES = {OPTIMISED: [], UNOPTIMISED: ["opt-level=0", "debug=1"]}
# The slow build gets this much more time than the optimised one.
EXTRA_SECONDS = 5

# The message is on the line after the panic's place. Rust 1.70 puts it before the place.
OVERFLOW = re.compile(r"(?:'|.*:\n)(attempt to ([a-z ]+) with overflow)")
# This is how the name of each operation's `wrapping_` method ends.
OPERATIONS = {
    **{"add": "add", "subtract": "sub", "multiply": "mul", "divide": "div", "negate": "neg"},
    **{"shift left": "shl", "shift right": "shr", "calculate the remainder": "rem"},
    "exponentiate": "pow",
}
# `abs` reports a negation, and an older `pow` a multiplication, so a backtrace must name them.
STD_FUNCTION = re.compile(r"^ +\d+: .*\b[iu](?:\d+|size)>::(pow|abs)$", re.MULTILINE)
# The panic's own place, or a place in its backtrace.
PLACE = re.compile(r"(?:\A(?:'.*', )?|^ +at )(.+\.rs):(\d+)", re.MULTILINE)
INSIDE_STD = "it happens inside a standard function, such as `sum` or `pow`"
MAKE_IT_FIT = "use a wider or signed type such as `i64`, or take the remainder at each step"
COMPARE_FIRST = "compare the values before you subtract, or use a signed type such as `i64`"
# An overflow that is meant hides any later one, so it need not be the cause of a failure.
LET_IT_WRAP = "the check stops at this line; if you meant it to wrap, use `wrapping_{}`"


class OverflowCheck(CheckedBuild):
    settings = {"RUST_BACKTRACE": "0"}

    def __init__(self, crate: Crate, time_limit: float) -> None:
        super().__init__(Path(crate.binary()["src_path"]), time_limit)
        self.crate = crate

    @cached_property
    def program(self) -> Program | None:
        return build_with_checks(self.crate, OPTIMISED)

    def fault_in(self, run: Run, result: Result) -> Finding | None:
        overflow = overflow_in(run.stderr_text())
        if overflow and overflow.own_line is None:
            return self.trace_overflow(result.sample.input) or overflow
        return overflow

    def trace_overflow(self, sample: Path) -> Finding | None:
        """Runs the slow build, to find the user's call of the standard function that overflows."""
        program = build_with_checks(self.crate, UNOPTIMISED)
        if program is None:
            return None
        env = {**os.environ, "RUST_BACKTRACE": "1"}
        with run_once(program, sample, self.time_limit + EXTRA_SECONDS, env) as run:
            return overflow_in(run.stderr_text())

    def describe(self, fault: Finding, verdict: str) -> list[str]:
        headline = f"an integer overflows on this input: {fault.message}"
        lines = [headline, fault.own_line or INSIDE_STD]
        if verdict in UNFINISHED:
            return [*lines, ENDLESS_LOOP]
        is_subtraction = fault.subkind == "sub"
        # Such a crash often comes from an index below zero. Neither a type nor a wrap cures that.
        if is_subtraction and verdict == "RE":
            return lines
        cure = COMPARE_FIRST if is_subtraction else MAKE_IT_FIT
        return [*lines, cure, LET_IT_WRAP.format(fault.subkind)]


def build_with_checks(crate: Crate, profile: str) -> Program | None:
    """Has cargo build the crate in silence. There is no program if that fails."""
    settings = ["inherits='release'", "overflow-checks=true", *PROFILES[profile]]
    options = [f"--config=profile.{profile}.{setting}" for setting in settings]
    try:
        return crate.build(options=[f"--profile={profile}", *options], is_silent=True)
    except Failure:
        return None


def overflow_in(stderr: str) -> Finding | None:
    """The first overflow that stderr reports."""
    # Each panic is read alone. After a thread's panic, `join().unwrap()` gives a second one.
    for panic in stderr.split(" panicked at ")[1:]:
        if overflow := OVERFLOW.match(panic):
            function = STD_FUNCTION.search(panic)
            operation = function[1] if function else OPERATIONS.get(overflow[2], "*")
            return Finding(Kind.INTEGER_OVERFLOW, overflow[1], own_line(panic), operation)
    return None


def own_line(panic: str) -> str | None:
    """The first place that is in the user's code, with the text of that line."""
    for name, number in PLACE.findall(panic):
        file = ROOT / name
        if file.is_relative_to(ROOT) and file.is_file():
            return quoted_line(file, int(number))
    return None
