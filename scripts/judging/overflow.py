"""Finds the line where an integer overflows, by running a sample again with overflow checks.

A release build lets an overflow wrap around, as the judge does, so it only looks like a WA.
"""

from __future__ import annotations

import os
import re
from functools import cached_property
from pathlib import Path

from project.console import Failure, shown
from project.toolchain import ROOT, Program, scratch_folder
from project.workspace import Crate

from .runs import run_once
from .verdicts import printed_lines

CHECKED_BUILD = (
    "--profile=overflow-checks",
    # The build is still optimised, so that it needs about the same time and stack.
    "--config=profile.overflow-checks.inherits='release'",
    "--config=profile.overflow-checks.overflow-checks=true",
    # This puts line numbers in the backtrace.
    "--config=profile.overflow-checks.debug=1",
    # The release build has shown the compiler's warnings already, and this form hides them.
    "--message-format=json",
)
OVERFLOW = re.compile(r"attempt to [a-z ]+ with overflow")
# A place in a panic's message or in its backtrace. Rust 1.70 puts the message before the place.
PLACE = re.compile(r"(?:panicked at (?:'.*', )?|^ +at )(.+\.rs):(\d+)", re.MULTILINE)


class OverflowFinder:
    def __init__(self, crate: Crate, time_limit: float) -> None:
        self.crate = crate
        self.time_limit = time_limit

    @cached_property
    def checked_program(self) -> Program | None:
        """It is built on first use. A build that fails must not change any verdict."""
        try:
            return self.crate.build(options=CHECKED_BUILD)
        except Failure:
            return None

    def describe(self, sample: Path) -> list[str]:
        """The lines to add to the sample's report. There are none if nothing overflows."""
        if self.checked_program is None:
            return []
        env = {**os.environ, "RUST_BACKTRACE": "1"}
        with scratch_folder() as scratch:
            run = run_once(self.checked_program, sample, self.time_limit, scratch, env)
            stderr = "\n".join(printed_lines(run.stderr))
        overflow = OVERFLOW.search(stderr)
        if overflow is None:
            return []
        return [f"an integer overflows on this input: {overflow[0]}", own_line(stderr)]


def own_line(stderr: str) -> str:
    """The first line of the user's code in the report, as `sum` and `pow` panic inside std."""
    for name, number in PLACE.findall(stderr):
        file = ROOT / name
        if file.is_relative_to(ROOT) and file.is_file():
            line = b"".join(file.read_bytes().split(b"\n")[int(number) - 1 : int(number)])
            return f"{shown(file)}:{number}: {line.decode('utf-8-sig', 'replace').strip()}"
    # The backtrace may be empty, or the optimiser may have dropped the caller's line from it.
    return "it happens inside a standard function, such as `sum` or `pow`"
