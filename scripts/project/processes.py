"""Starts programs, and makes sure that the processes they start end with them."""

import os
import signal
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Callable, Union

from .console import stop_if_asked

# This adds to the time that is shown for a run, so it is the shortest that Windows can wait.
POLL_SECONDS = 0.001
Command = Sequence[Union[str, Path]]
Process = subprocess.Popen[bytes]

if sys.platform == "win32":
    from .windows import started as started
else:

    @contextmanager
    def started(command: Command, is_tool: bool = False, **options: Any) -> Iterator[Process]:
        """Starts a process. When the block ends, it is killed with all that it has started."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                # The group may be gone already.
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)


def wait_for(process: Process, give_up: Callable[[], bool] = lambda: False) -> None:
    """Waits in short steps, so that Ctrl-C and `give_up` are noticed."""
    while not give_up():
        stop_if_asked()
        with suppress(subprocess.TimeoutExpired):
            # `communicate` would wait for what is left of the timeout. On Windows that may be
            # zero, which spins, or below zero, which older Pythons take for 49 days.
            process.wait(POLL_SECONDS)
            return


def output_of(command: Command, folder: Path, **options: Any) -> tuple[bool, bytes]:
    """Runs a tool, and returns whether it succeeded and what it printed."""
    # A pipe would fill up and stall the tool, as nothing reads it during the wait.
    with tempfile.TemporaryFile() as output:
        with started(command, is_tool=True, cwd=folder, stdout=output, **options) as process:
            wait_for(process)
        output.seek(0)
        return process.returncode == 0, output.read()
