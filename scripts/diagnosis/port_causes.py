"""Looks for the causes of a failure that only a C++ port has."""

from __future__ import annotations

import sys
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from judging.runs import Run, run_once
from judging.trial import Trial
from judging.verdicts import Result
from project.console import Failure
from project.cpp_messages import with_own_name
from project.cpp_source import freopen_lines, unsynced_pairs, with_shared_buffers
from project.toolchain import LARGE_STACK, CompileError, Program, compile_cpp
from project.workspace import Crate

from .carry_over import CarryOverCheck
from .causes import Examiner, ends_differently, success_on
from .crashes import WINDOWS_STACK_STATUS, is_bad_access, stack_overflow
from .findings import Cause, CauseKind, Finding, Kind, lines_of, quoted_line
from .port_check import PortCheck

START_AT_ZERO = "-ftrivial-auto-var-init=zero"
# Without these, g++ carries a value into a loop's next round, and drops the zeros of an object
# that has a constructor. clang refuses the first, and needs neither.
KEEP_THE_ZEROS = ("-fno-tree-loop-im", "-fno-lifetime-dse")
GIVE_A_VALUE = "give each one a value before it is read, as in `int sum = 0;` or `int a[100] = {};`"
UNSHARED_BUFFERS = (
    "after `sync_with_stdio(false)`, `{}` and `{}` do not share a buffer; use only one of them"
)


class PortExaminer(Examiner):
    def __init__(self, crate: Crate, trial: Trial, program: Program, port: Path) -> None:
        checks = PortCheck(port, program, trial)
        super().__init__(crate, trial, program, checks)
        self.carry_over = CarryOverCheck(program, checks, trial.tolerance)
        self.port = port
        self.label = f"(port {port.name})" if crate.has_rust else ""
        self.earlier_kinds: set[CauseKind] = set()

    def stderr(self, result: Result) -> list[str]:
        return [with_own_name(line, self.port) for line in super().stderr(result)]

    def explanation(self, result: Result, fault: Finding | None) -> list[str]:
        if fault and fault.kind is Kind.STACK_OVERFLOW:
            return stack_causes(result.run, fault.own_line)
        # A large stack also hides the crash of a bad index, so a fault that may be one comes first.
        may_harm_memory = any(seen.may_harm_memory for seen in self.checks.faults)
        if not may_harm_memory and self.needs_more_stack(result):
            return stack_causes(result.run) + self.fault_lines(fault, result)
        causes = self.causes_of(result) or self.carry_over_cause(result)
        kinds = {cause.kind for cause in causes}
        self.earlier_kinds |= kinds
        # The usual causes of a different output are only guesses, and these two have evidence.
        has_evidence = kinds & {CauseKind.UNSET_VARIABLE, CauseKind.CARRY_OVER}
        if fault and fault.kind is Kind.DIFFERENT_OUTPUT and has_evidence:
            return lines_of(causes)
        return lines_of(causes) + self.fault_lines(fault, result)

    def carry_over_cause(self, result: Result) -> list[Cause]:
        # Any other kind already explains why a case may print something else the second time.
        is_explained = self.earlier_kinds - {CauseKind.OTHER}
        if is_explained and not result.is_first_failure:
            return []
        return self.carry_over.causes_of(result)

    def needs_more_stack(self, result: Result) -> bool:
        """Whether the run crashed because its stack was too small."""
        # Only Windows has a status for this. Elsewhere, a large stack must cure the crash.
        if result.run.status == WINDOWS_STACK_STATUS:
            return True
        if not is_bad_access(result.run) or self.program.stack == LARGE_STACK:
            return False
        # This is time enough to get past the crash. A bad index may crash only in some runs.
        trial = replace(self.trial, time_limit=2 * result.run.seconds + 1)
        return not trial.repeat_until(is_bad_access, self.with_large_stack, result.sample)

    @cached_property
    def with_large_stack(self) -> Program:
        # Only Linux can change the stack without a new build.
        if sys.platform == "linux":
            return replace(self.program, stack=LARGE_STACK)
        return self.compile_copy(self.program.source, LARGE_STACK)

    def compile_copy(self, source: bytes, stack: int, *more_flags: str) -> Program:
        flags = self.trial.site.port_flags + more_flags
        return compile_cpp(source, self.program.path.parent, stack, flags)

    def language_causes(self, result: Result, is_steady: bool) -> list[Cause]:
        causes = self.freopen_cause(result) + (self.unsynced_causes(result) if is_steady else [])
        if causes or not result.failed or not self.is_cured_by_zeros(result, is_steady):
            return causes
        evidence = f"a copy whose local variables start at zero {success_on(result.sample)}"
        return [Cause([evidence, GIVE_A_VALUE], CauseKind.UNSET_VARIABLE)]

    def copy_with_zeros(self) -> Program | None:
        """There is none before g++ 12."""
        for flags in ((START_AT_ZERO, *KEEP_THE_ZEROS), (START_AT_ZERO,)):
            with suppress(Failure):
                return self.compile_copy(self.program.source, self.program.stack, *flags)
        return None

    def is_cured_by_zeros(self, result: Result, is_steady: bool) -> bool:
        if not (copy := self.copy_with_zeros()):
            return False
        trial, sample = self.trial_of_a_copy(result), result.sample
        # The copy clears a local array at each call and may be slow, so it gets no second try.
        with run_once(copy, sample.input, trial.time_limit) as run:
            if trial.fails(sample, run):
                return False
        # If the result changes by itself, as with random numbers, one pass may be luck.
        return is_steady or not trial.repeat_until(partial(trial.fails, sample), copy, sample)

    def unsynced_causes(self, result: Result) -> list[Cause]:
        """Names the mixed streams only if a copy that keeps their buffers shared ends otherwise."""
        pairs = unsynced_pairs(self.program.source)
        if not pairs or not result.failed:
            return []
        try:
            copy = self.compile_copy(with_shared_buffers(self.program.source), self.program.stack)
        except CompileError:
            return []
        is_changed = partial(ends_differently, result.run)
        if not self.trial_of_a_copy(result).repeat_until(is_changed, copy, result.sample):
            return []
        return [Cause([UNSHARED_BUFFERS.format(*pair)]) for pair in pairs]

    def freopen_cause(self, result: Result) -> list[Cause]:
        numbers = freopen_lines(self.program.source)
        if not numbers or not self.unread_input_cause(result):
            return []
        advice = "the judge has no such file, so turn `freopen` into a comment"
        return [Cause([*(quoted_line(self.port, number) for number in numbers), advice])]


def stack_causes(run: Run, own_line: str | None = None) -> list[str]:
    advice = "make large arrays global, and check how deep any recursion goes"
    return [f"this is {stack_overflow(run)}", *([own_line] if own_line else []), advice]
