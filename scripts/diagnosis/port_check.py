"""Builds a C++ port with the checks that this system has."""

from __future__ import annotations

import shutil
import sys
from functools import cached_property
from pathlib import Path

from judging.compare import wrong_lines
from judging.runs import Run, run_once
from judging.trial import Trial
from judging.verdicts import Result, bad_ending
from project.console import Failure
from project.cpp_messages import first_error
from project.cpp_source import has_fast_math_pragma, without_optimize_pragmas
from project.toolchain import LARGE_STACK, Program, compile_cpp

from .checked_build import CheckedBuild
from .cpp_faults import FULL_STACK, read_fault
from .crashes import is_bad_access
from .findings import ENDLESS_LOOP, UNFINISHED, Finding, Kind

# MinGW has no sanitizer library, and on macOS the address sanitizer is reported to hang.
HAS_SANITIZER = sys.platform == "linux"
SUPPORT = Path(__file__).parent / "cpp"
FLAGS = (
    # These turn on the container checks of GCC's library, and of libc++, which macOS uses.
    "-D_GLIBCXX_DEBUG",
    "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_DEBUG",
    # This keeps the line numbers right, and runs much faster than a build with no optimisation.
    "-Og",
    # The paths are relative, because MinGW may fail on a path with Korean in it.
    *("-isystem", "../cpp", "-include", "../cpp/prelude.h"),
)
# Without -no-pie, the sanitizer of g++ 13.2 and older is reported to loop at its start in WSL 2.
SANITIZER_FLAGS = ("-fsanitize=address,undefined", "-g", "-no-pie")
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
OUT_OF_MEMORY = ("hard rss limit exhausted", "out of memory", "std::bad_alloc")
USUAL_CAUSES = (
    "the usual causes are a variable or array with no value, "
    "a `char` array that is too short for its word, and a reference to a removed element"
)
FAST_MATH = (
    "the cause may be `#pragma GCC optimize`, which can change real numbers, "
    "and which the checked build leaves out"
)


class PortCheck(CheckedBuild):
    settings = {
        "ASAN_OPTIONS": ":".join(ADDRESS_OPTIONS),
        "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
        # The containers would break their messages into short lines.
        "GLIBCXX_DEBUG_MESSAGE_LENGTH": "100000",
    }
    memory_signs = (*OUT_OF_MEMORY, FULL_STACK)

    def __init__(self, port: Path, real: Program, trial: Trial) -> None:
        super().__init__(port, trial.time_limit)
        self.real, self.trial = real, trial

    @cached_property
    def program(self) -> Program | None:
        try:
            return compile_with_checks(self.real, self.trial.site.port_flags + FLAGS)
        except Failure as failure:
            self.build_error = first_error(str(failure), self.source)
            return None

    def fault_in(self, run: Run, result: Result) -> Finding | None:
        if self.prints_a_different_output(run, result):
            return Finding(Kind.DIFFERENT_OUTPUT, "the checked build prints a different output")
        if bad_ending(run) != "RE":
            return None
        stderr = run.stderr_text()
        # The checks need more memory and stack, so a lack of them counts only after a real crash.
        if result.verdict != "RE" and any(sign in stderr for sign in OUT_OF_MEMORY):
            return None
        fault = read_fault(stderr, self.source)
        if fault and fault.kind is Kind.STACK_OVERFLOW and not is_bad_access(result.run):
            return None
        return fault

    def finds_harm_to_memory(self, file: Path) -> bool:
        """Checks one more input in silence. It may hold twice as many cases as a sample."""
        if self.program is None:
            return False
        with run_once(self.program, file, 2 * self.time_limit, self.env) as run:
            fault = read_fault(run.stderr_text(), self.source) if run.crashed() else None
        # Outside Linux, a bad pointer gives a crash with no report.
        return fault.may_harm_memory if fault else is_bad_access(run)

    def prints_a_different_output(self, run: Run, result: Result) -> bool:
        # A run that did not end well has printed only a part of its output.
        if bad_ending(run) or bad_ending(result.run):
            return False
        if result.verdict == "AC" == self.trial.verdict(result.sample, run):
            return False
        return any(wrong_lines(result.run.stdout, run.stdout, self.trial.tolerance))

    def describe(self, fault: Finding, verdict: str) -> list[str]:
        if fault.kind is Kind.DIFFERENT_OUTPUT:
            pragma = [FAST_MATH] if has_fast_math_pragma(self.real.source) else []
            return [f"{fault.message} on this input", *pragma, USUAL_CAUSES]
        lines = [f"the checked build finds a fault on this input: {fault.message}"]
        lines += [fault.own_line] if fault.own_line else []
        if verdict in UNFINISHED and fault.kind is Kind.INTEGER_OVERFLOW:
            lines.append(ENDLESS_LOOP)
        return lines


def compile_with_checks(real: Program, flags: tuple[str, ...]) -> Program:
    # Such a pragma would override `-Og`, and the build could take most of a minute.
    source, folder = without_optimize_pragmas(real.source), real.path.parent
    shutil.copytree(SUPPORT, folder / "cpp")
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
