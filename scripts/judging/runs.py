"""Runs a program once, in an empty folder and within limits."""

from __future__ import annotations

import sys
import threading
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from project.processes import started
from project.toolchain import MB, Program

OUTPUT_LIMIT = 200 * MB
POLL_SECONDS = 0.01


@dataclass
class Run:
    # Files, not pipes: a program that prints forever must not fill our memory.
    stdout: Path
    stderr: Path
    stack: int
    status: int = 0
    seconds: float = 0

    def printed_too_much(self) -> bool:
        return self.stdout.stat().st_size + self.stderr.stat().st_size > OUTPUT_LIMIT


def run_once(program: Program, sample: Path, time_limit: float, scratch: Path) -> Run:
    stack, options = stack_setting(program.stack)
    run, folder = Run(scratch / "stdout", scratch / "stderr", stack), scratch / "empty"
    folder.mkdir()
    with sample.open("rb") as stdin, run.stdout.open("wb") as out, run.stderr.open("wb") as err:
        streams = {"stdin": stdin, "stdout": out, "stderr": err}
        with started([program.path], cwd=folder, **streams, **options) as process:
            start, finished = time.perf_counter(), threading.Event()

            def enforce_limits() -> None:
                while not finished.wait(POLL_SECONDS):
                    if time.perf_counter() - start >= time_limit or run.printed_too_much():
                        process.kill()

            # Polling in this thread would add to the time shown.
            watcher = threading.Thread(target=enforce_limits, daemon=True)
            watcher.start()
            try:
                run.status = process.wait()
                run.seconds = time.perf_counter() - start
            finally:
                finished.set()
                watcher.join()
    return run


def stack_setting(wanted: int) -> tuple[int, dict[str, Any]]:
    """The size that the system allows, and the options for Popen that set it."""
    if sys.platform == "win32" or sys.platform == "darwin":
        return wanted, {}
    import resource

    _, ceiling = resource.getrlimit(resource.RLIMIT_STACK)
    size = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
    return size, {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_STACK, (size, ceiling))}
