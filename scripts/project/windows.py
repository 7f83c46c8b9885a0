"""The two things that Python's library does not do on Windows."""

from __future__ import annotations

import ctypes
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager

STD_OUTPUT_HANDLE, ENABLE_VIRTUAL_TERMINAL_PROCESSING = -11, 4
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
def in_job(process: subprocess.Popen[bytes]) -> Iterator[None]:
    """A job is Windows' process group: all in it are killed when the block ends."""
    job = HANDLE(kernel().CreateJobObjectW(None, None))
    kernel().AssignProcessToJobObject(job, HANDLE(process._handle))  # type: ignore
    try:
        yield
    finally:
        kernel().TerminateJobObject(job, 1)
        kernel().CloseHandle(job)
