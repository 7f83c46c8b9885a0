"""Tells what the exit status of a crash means."""

import os
import signal

from judging.runs import Run
from project.toolchain import MB

from .findings import Cause

# macOS may use SIGBUS for a bad memory access, and Windows has codes in place of signals.
BAD_ACCESS_STATUSES = {0xC0000005} if os.name == "nt" else {-signal.SIGSEGV, -signal.SIGBUS}
DIVISION_STATUS = 0xC0000094 if os.name == "nt" else -signal.SIGFPE
WINDOWS_STACK_STATUS = 0xC00000FD


def meaning_of_crash(run: Run) -> list[Cause]:
    if run.rust_reports_a_full_stack():
        return [Cause([f"this is {stack_overflow(run)}"])]
    if run.status == WINDOWS_STACK_STATUS:
        return [Cause([f"this may be {stack_overflow(run)}"])]
    if is_bad_access(run):
        examples = f"an index out of range or {stack_overflow(run)}"
        return [Cause([f"this is a bad memory access, such as {examples}"])]
    if run.status == DIVISION_STATUS:
        return [Cause(["this almost always means a division by zero, with `/` or `%`"])]
    return []


def is_bad_access(run: Run) -> bool:
    return run.status in BAD_ACCESS_STATUSES


def stack_overflow(run: Run) -> str:
    return f"a stack overflow; the main stack is {run.stack / MB:g} MB"
