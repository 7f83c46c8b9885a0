"""Runs a program once, in an empty folder and within limits."""

from __future__ import annotations

import math
import os
import sys
from dataclasses import dataclass
from pathlib import Path
from time import perf_counter

from project.processes import Command, started, wait_for
from project.toolchain import MB, Program

OUTPUT_LIMIT = 200 * MB


@dataclass
class Run:
    # The output goes to files, so that a program that prints forever cannot fill our memory.
    stdout: Path
    stderr: Path
    time_limit: float
    stack: int
    status: int = 0
    seconds: float = 0
    has_read_input: bool = False

    def printed_too_much(self) -> bool:
        return self.stdout.stat().st_size + self.stderr.stat().st_size > OUTPUT_LIMIT


def run_once(
    program: Program,
    sample: Path,
    time_limit: float,
    scratch: Path,
    env: dict[str, str] | None = None,
) -> Run:
    run = Run(scratch / "stdout", scratch / "stderr", time_limit, allowed_stack(program.stack))
    command = [program.path] if os.name == "nt" else under_system_limits(program.path, run)
    folder = scratch / "empty"
    folder.mkdir()
    with sample.open("rb") as stdin, run.stdout.open("wb") as out, run.stderr.open("wb") as err:
        with started(command, cwd=folder, env=env, stdin=stdin, stdout=out, stderr=err) as process:
            start = perf_counter()
            deadline = start + time_limit
            wait_for(process, lambda: perf_counter() > deadline or run.printed_too_much())
            run.seconds = perf_counter() - start
        # The program shares our place in the file.
        run.has_read_input = os.lseek(stdin.fileno(), 0, os.SEEK_CUR) > 0
    run.status = process.returncode
    return run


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
