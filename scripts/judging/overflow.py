"""Finds the line where an integer overflows, by running a sample again with overflow checks.

A release build lets an overflow wrap around, as the judge does, so it looks like any other failure.
"""

from __future__ import annotations

import os
import re
from pathlib import Path

from project.console import Failure
from project.toolchain import ROOT, Program
from project.workspace import Crate

from .excerpts import printed_lines
from .findings import ENDLESS_LOOP, UNFINISHED, Finding, quoted_line
from .runs import run_once
from .verdicts import Result

# This build needs about the same time and stack as the release build.
OPTIMISED = "overflow-checks"
# This one is slow, but only its backtrace can be trusted, as the optimiser merges similar calls.
UNOPTIMISED = "overflow-backtrace"
PROFILES = {OPTIMISED: [], UNOPTIMISED: ["opt-level=0", "debug=1"]}
# The slow build gets this much more than the time limit.
EXTRA_SECONDS = 5

# The message is on the line after the panic's place. Rust 1.70 puts it before the place.
OVERFLOW = re.compile(r"(?:'|.*:\n)(attempt to [a-z ]+ with overflow)")
# The panic's own place, or a place in its backtrace.
PLACE = re.compile(r"(?:\A(?:'.*', )?|^ +at )(.+\.rs):(\d+)", re.MULTILINE)
INSIDE_STD = "it happens inside a standard function, such as `sum` or `pow`"
CURE = "use a wider or signed type such as `i64`, or `wrapping_add` if you meant it to wrap"


class OverflowCheck:
    def __init__(self, crate: Crate, time_limit: float) -> None:
        self.crate = crate
        self.time_limit = time_limit
        self.programs: dict[str, Program | None] = {}

    def describe(self, result: Result) -> list[str]:
        """The lines to add to the sample's report. There are none if nothing overflows."""
        sample = result.sample.input
        overflow = self.first_overflow(OPTIMISED, sample, self.time_limit)
        if overflow is None:
            return []
        if overflow.own_line is None:
            time_limit = self.time_limit + EXTRA_SECONDS
            overflow = self.first_overflow(UNOPTIMISED, sample, time_limit) or overflow
        headline = f"an integer overflows on this input: {overflow.message}"
        lines = [headline, overflow.own_line or INSIDE_STD]
        if result.verdict in UNFINISHED:
            return [*lines, ENDLESS_LOOP]
        # A subtraction is often an index below zero, and no other type cures that.
        return lines if "subtract" in overflow.message else [*lines, CURE]

    def first_overflow(self, profile: str, sample: Path, time_limit: float) -> Finding | None:
        if profile not in self.programs:
            self.programs[profile] = checked_build(self.crate, profile)
        program = self.programs[profile]
        if program is None:
            return None
        env = {**os.environ, "RUST_BACKTRACE": "1" if profile == UNOPTIMISED else "0"}
        with run_once(program, sample, time_limit, env) as run:
            return overflow_in("\n".join(printed_lines(run.stderr)))


def checked_build(crate: Crate, profile: str) -> Program | None:
    """This build only helps the report, so it prints nothing, and it may fail."""
    settings = ["inherits='release'", "overflow-checks=true", *PROFILES[profile]]
    options = [f"--config=profile.{profile}.{setting}" for setting in settings]
    try:
        return crate.build(options=[f"--profile={profile}", *options], is_silent=True)
    except Failure:
        return None


def overflow_in(stderr: str) -> Finding | None:
    """Reads one panic alone. After a thread's panic, `join().unwrap()` gives a second one."""
    for panic in stderr.split(" panicked at ")[1:]:
        if overflow := OVERFLOW.match(panic):
            return Finding(overflow[1], own_line(panic))
    return None


def own_line(panic: str) -> str | None:
    """The first place that is in the user's code, with the text of that line."""
    for name, number in PLACE.findall(panic):
        file = ROOT / name
        if file.is_relative_to(ROOT) and file.is_file():
            return quoted_line(file, int(number))
    return None
