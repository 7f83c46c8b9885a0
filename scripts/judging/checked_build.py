"""Builds a C++ port with checks, and runs the samples on that build.

C++ does not stop at an index out of range or an overflow, so even a pass may hide one.
"""

from __future__ import annotations

import os
import shutil
import sys
from functools import cached_property
from pathlib import Path

from project.console import Failure, shown, tell
from project.sites import Site
from project.toolchain import LARGE_STACK, Program, compile_cpp

from .cpp_faults import fault_in
from .excerpts import printed_lines
from .findings import Finding
from .runs import run_once
from .verdicts import Result, bad_ending

SECONDS = 3
# MinGW has no sanitizer library, and on macOS the address sanitizer is reported to hang.
HAS_SANITIZER = sys.platform == "linux"
SUPPORT = Path(__file__).parent / "cpp"
# -Og keeps the line numbers right, and runs much faster than a build with no optimisation.
FLAGS = ("-D_GLIBCXX_DEBUG", "-Og", "-include", "../old_library.h")
SANITIZER_FLAGS = ("-fsanitize=address,undefined", "-g")
HANDLER_FLAGS = ("-fsanitize=bounds,signed-integer-overflow,integer-divide-by-zero,return",)
ADDRESS_OPTIONS = (
    # A leak, or `delete` in place of `delete[]`, does a solution no harm.
    "detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0",
    # A container's fault ends in `abort`, and only the backtrace has the user's line.
    "handle_abort=1",
    # This check is on by default since g++ 13, and makes deep recursion many times slower.
    "detect_stack_use_after_return=0",
    "hard_rss_limit_mb=1024",
)
SETTINGS = {
    "ASAN_OPTIONS": ":".join(ADDRESS_OPTIONS),
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    # The containers would break their messages into short lines.
    "GLIBCXX_DEBUG_MESSAGE_LENGTH": "100000",
}
# The checks need memory of their own, so these are no faults of the port.
OUT_OF_MEMORY = ("hard rss limit exhausted", "std::bad_alloc")


class CheckedBuild:
    """All of its runs share one time limit."""

    def __init__(self, port: Path, real: Program, site: Site) -> None:
        self.port, self.real, self.site = port, real, site
        self.time_left: float = SECONDS
        self.is_broken = False

    def fault_on(self, result: Result) -> Finding | None:
        if self.is_broken or self.time_left <= 0:
            return None
        try:
            program = self.program
        except Failure:
            self.give_up("could not be made")
            return None
        env = {**os.environ, **SETTINGS}
        with run_once(program, result.sample.input, self.time_left, env) as run:
            self.time_left -= run.seconds
            if bad_ending(run) != "RE":
                return None
            stderr = "\n".join(printed_lines(run.stderr))
        crashes_alone = result.verdict != "RE"
        if crashes_alone and any(sign in stderr for sign in OUT_OF_MEMORY):
            return None
        fault = fault_in(stderr, self.port)
        if crashes_alone and fault is None:
            self.give_up("crashed with no report")
        return fault

    def give_up(self, reason: str) -> None:
        """Silence would be taken for a clean result."""
        self.is_broken = True
        tell(f"note: the checked build of {shown(self.port)} {reason}, so a fault may be hidden")

    @cached_property
    def program(self) -> Program:
        """The paths are relative, because MinGW may fail on a path with Korean in it."""
        source, folder = self.real.source, self.real.path.parent
        shutil.copy(SUPPORT / "old_library.h", folder)
        flags = self.site.port_flags + FLAGS
        if HAS_SANITIZER:
            return compile_cpp(source, folder, LARGE_STACK, flags + SANITIZER_FLAGS)
        # The link is a step of its own, or g++ would ask for the sanitizer's library.
        unlinked = compile_cpp(source, folder, LARGE_STACK, (*flags, *HANDLER_FLAGS, "-c")).path
        handlers = (SUPPORT / "handlers.cpp").read_bytes()
        link_flags = [f"../{unlinked.relative_to(folder)}"]
        # Old MinGW loses the line of a failed `assert` if the program's path has Korean in it.
        if sys.platform == "win32" and not str(folder).isascii():
            link_flags.append("-Wl,--wrap=_assert")
        return compile_cpp(handlers, folder, LARGE_STACK, link_flags)
