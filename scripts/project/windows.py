"""Calls to Windows for things that Python's standard library does not offer."""

from __future__ import annotations

import ctypes
import struct
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import Popen
from typing import Any

STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, 4
SEM_NOGPFAULTERRORBOX = 2
EXTENDED_LIMIT_INFORMATION, KILL_ON_JOB_CLOSE = 9, 0x2000
HANDLE = ctypes.c_void_p


def kernel() -> ctypes.CDLL:
    return ctypes.WinDLL("kernel32")  # type: ignore


def enable_colour() -> bool:
    """A console shows escape codes as text unless it accepts this mode."""
    console, mode = HANDLE(kernel().GetStdHandle(STD_OUTPUT_HANDLE)), ctypes.c_ulong()
    return bool(
        kernel().GetConsoleMode(console, ctypes.byref(mode))
        and kernel().SetConsoleMode(console, mode.value | ENABLE_VIRTUAL_TERMINAL_PROCESSING)
    )


@contextmanager
def started(
    command: Sequence[str | Path], is_tool: bool = False, **options: Any
) -> Iterator[Popen[bytes]]:
    """Starts a process in a job. Windows kills the whole job when the block or the script ends."""
    # This turns off crash reports for child processes. A report takes seconds and would give a TLE.
    kernel().SetErrorMode(kernel().GetErrorMode() | SEM_NOGPFAULTERRORBOX)
    with Popen(command, **options) as process:
        job = HANDLE(kernel().CreateJobObjectW(None, None))
        set_limit_flags(job, KILL_ON_JOB_CLOSE)
        kernel().AssignProcessToJobObject(job, HANDLE(process._handle))  # type: ignore
        try:
            yield process
        finally:
            if is_tool and process.returncode == 0:
                # MSVC's linker leaves mspdbsrv running, and other links may be using it.
                set_limit_flags(job, 0)
            else:
                kernel().TerminateJobObject(job, 1)
            kernel().CloseHandle(job)


def set_limit_flags(job: HANDLE, flags: int) -> None:
    # In a JOBOBJECT_EXTENDED_LIMIT_INFORMATION, the flags follow two 8-byte times.
    limits = struct.pack("16xI", flags).ljust(144 if sys.maxsize > 2**32 else 112, b"\0")
    kernel().SetInformationJobObject(job, EXTENDED_LIMIT_INFORMATION, limits, len(limits))
