"""Runs a program once, in an empty folder and within limits, and reads what it printed."""

from __future__ import annotations

import math
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter
from typing import Any

from project.processes import Command, started, wait_for
from project.toolchain import MB, Program, scratch_folder

OUTPUT_LIMIT = 200 * MB
DISK_BLOCK = 4096
# A disk that has refused a large write may still have half a megabyte free. This size fails on a
# full ext4, XFS or btrfs disk. It is slow, so only a run that fails is tested with it.
LARGE_WRITE = 4 * MB


@dataclass
class Run:
    # The output goes to files, so that a program that prints forever cannot fill our memory.
    stdout: Path
    stderr: Path
    time_limit: float
    stack: int
    status: int = 0
    seconds: float = 0
    # This counts what the program's library has read ahead, too.
    bytes_read: int = 0

    def printed_too_much(self) -> bool:
        return self.stdout.stat().st_size + self.stderr.stat().st_size > OUTPUT_LIMIT

    def require_free_space(self, size: int) -> None:
        """A full disk cuts the output short without a sign, so this write raises the error."""
        # The bytes are random, as a disk may store zeros in no space.
        self.stdout.with_name("proof-of-space").write_bytes(os.urandom(size))

    def stderr_text(self) -> str:
        return "\n".join(printed_lines(self.stderr))

    def rust_reports_a_full_stack(self) -> bool:
        return "has overflowed its stack" in self.stderr_text()

    def crashed(self) -> bool:
        # Under Wine, a program that overflows its stack ends with status 0.
        return self.status != 0 or (os.name == "nt" and self.rust_reports_a_full_stack())


def printed_lines(path: Path) -> list[str]:
    """A file's lines. Of a huge file, only the first and last megabyte are read."""
    with path.open("rb") as file:
        text = file.read(MB)
        if (gap := path.stat().st_size - 2 * MB) > 0:
            file.seek(MB + gap)
            text += b"\n...\n"
        text += file.read(MB)
    # `splitlines` would also split at a lone CR, and so hide it.
    lines = text.decode(errors="backslashreplace").removesuffix("\n").split("\n")
    return [line.rstrip("\r") for line in lines] if text else []


@contextmanager
def saved_input(text: bytes) -> Iterator[Path]:
    """A file for a changed copy of an input. It is removed when the block ends."""
    with scratch_folder() as scratch:
        (scratch / "input").write_bytes(text)
        yield scratch / "input"


@contextmanager
def run_once(
    program: Program, sample: Path, time_limit: float, env: dict[str, str] | None = None
) -> Iterator[Run]:
    """The run's files are removed when the block ends."""
    with scratch_folder() as scratch:
        run = Run(scratch / "stdout", scratch / "stderr", time_limit, allowed_stack(program.stack))
        folder = scratch / "empty"
        folder.mkdir()
        carry_out(run, program, sample, cwd=folder, env=env)
        run.require_free_space(DISK_BLOCK)
        yield run


def carry_out(run: Run, program: Program, sample: Path, **options: Any) -> None:
    command = [program.path] if os.name == "nt" else under_system_limits(program.path, run)
    with sample.open("rb") as stdin, run.stdout.open("wb") as out, run.stderr.open("wb") as err:
        with started(command, stdin=stdin, stdout=out, stderr=err, **options) as process:
            start = perf_counter()
            deadline = start + run.time_limit
            wait_for(process, lambda: perf_counter() > deadline or run.printed_too_much())
            run.seconds = perf_counter() - start
        # The program shares our place in the file.
        run.bytes_read = os.lseek(stdin.fileno(), 0, os.SEEK_CUR)
    run.status = process.returncode


def under_system_limits(program: Path, run: Run) -> Command:
    """Sets the stack, and limits that hold even if the script is suspended or killed."""
    # These two limits are a little above the script's own, so the script gives the verdict.
    # A block is 512 bytes. Apple's `sh` counts 1,024, so there the file may grow twice as large.
    blocks = OUTPUT_LIMIT // 512 + 1
    # The system adds up the CPU time of all threads, and a solution may run one on each core.
    seconds = math.ceil(run.time_limit * (os.cpu_count() or 1)) + 1
    limits = f"ulimit -c 0; ulimit -f {blocks}; ulimit -t {seconds}; ulimit -Ss {run.stack // 1024}"
    # If a limit is lower already, the shell complains. Its message is hidden.
    return ["/bin/sh", "-c", f'{{ {limits}; }} 2>/dev/null; exec "$0"', program]


def allowed_stack(wanted: int) -> int:
    if sys.platform == "win32" or sys.platform == "darwin":
        return wanted
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_STACK)
    return wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
