"""Finds the line where a C++ port goes wrong, by running the samples again with g++'s sanitizers.

C++ does not stop at an index out of range or an overflow, so even a pass may hide one.
"""

from __future__ import annotations

import re
from functools import cached_property
from pathlib import Path
from time import perf_counter

from project.console import Failure
from project.sites import Site
from project.toolchain import LARGE_STACK, Program, compile_cpp

from .excerpts import shortened
from .findings import EXTRA_SECONDS, Finding, quoted_line, stderr_of
from .verdicts import Result

# -Og keeps the line numbers right, and runs much faster than a build with no optimisation.
FLAGS = ("-fsanitize=address,undefined", "-g", "-Og")
SETTINGS = {
    # A leak, or `delete` in place of `delete[]`, does a solution no harm.
    "ASAN_OPTIONS": "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
}
# A report's first line, and its first backtrace, which ends at a blank line.
REPORT = re.compile(
    r"^.*?(?:: runtime error: (?P<words>.+)|ERROR: AddressSanitizer: (?P<kind>.+?)(?: on |:| \().*)"
    r"(?:\n.+)*",
    re.MULTILINE,
)
PLACE = re.compile(r"Main\.cpp:(\d+)")
STACK_OVERFLOW = "stack-overflow"
PLAIN_WORDS = {"-buffer-": "an index is out of range", "SEGV": "a bad memory access"}


class SanitizerCheck:
    """It gives one finding at most, and all of its runs share one time limit."""

    def __init__(self, port: Path, real: Program, site: Site, time_limit: float) -> None:
        self.port, self.real, self.site = port, real, site
        self.time_left = time_limit + EXTRA_SECONDS

    def describe(self, result: Result) -> list[str]:
        """The lines to add to the sample's report. There are none if nothing is found."""
        if self.time_left <= 0 or self.checked_build is None:
            return []
        start = perf_counter()
        stderr = stderr_of(self.checked_build, result.sample.input, self.time_left, SETTINGS)
        self.time_left -= perf_counter() - start
        finding = fault_in(stderr, self.port)
        if finding is None or finding.own_line is None:
            return []
        # The checks make each call larger, so they may fill a stack that the real build does not.
        if finding.message == STACK_OVERFLOW and result.verdict != "RE":
            return []
        self.time_left = 0
        return [f"the sanitizer finds a fault on this input: {finding.message}", finding.own_line]

    @cached_property
    def checked_build(self) -> Program | None:
        """This build only helps the report, so it prints nothing, and it may fail."""
        flags = self.site.port_flags + FLAGS
        try:
            return compile_cpp(self.real.source, self.real.path.parent, LARGE_STACK, flags)
        except Failure:
            return None


def fault_in(stderr: str, port: Path) -> Finding | None:
    report = REPORT.search(stderr)
    if report is None:
        return None
    kind, place = report["kind"] or "", PLACE.search(report[0])
    plain = [f"{words} ({kind})" for part, words in PLAIN_WORDS.items() if part in kind]
    message = shortened(plain[0] if plain else kind or report["words"])
    return Finding(message, quoted_line(port, int(place[1])) if place else None)
