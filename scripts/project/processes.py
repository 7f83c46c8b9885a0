"""Starts programs so that nothing they start outlives them."""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Callable, Union

from .console import stop_if_asked

# Short, as it adds to the time that a run is shown to take.
POLL_SECONDS = 0.001
Command = Sequence[Union[str, Path]]
Process = subprocess.Popen[bytes]

if sys.platform == "win32":
    from .windows import started as started
else:

    @contextmanager
    def started(command: Command, is_tool: bool = False, **options: Any) -> Iterator[Process]:
        """A process that is killed, with its descendants, when the block ends for any reason."""
        with subprocess.Popen(command, start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                # The group may be gone already.
                with suppress(OSError):
                    os.killpg(process.pid, signal.SIGKILL)


def wait_for(process: Process, give_up: Callable[[], bool] = lambda: False) -> bytes:
    """Returns the process's stdout, if that is a pipe."""
    while not give_up():
        stop_if_asked()
        with suppress(subprocess.TimeoutExpired):
            return process.communicate(timeout=POLL_SECONDS)[0]
    return b""


def output_of(command: Command, folder: Path, **options: Any) -> tuple[bool, bytes]:
    """Whether the tool succeeded, and its stdout."""
    with started(command, is_tool=True, cwd=folder, stdout=subprocess.PIPE, **options) as process:
        output = wait_for(process)
        return process.returncode == 0, output
