"""Starts programs so that nothing they start outlives them."""

from __future__ import annotations

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

if sys.platform == "win32":
    from .windows import in_job as family_ended
else:

    @contextmanager
    def family_ended(process: subprocess.Popen[bytes]) -> Iterator[None]:
        try:
            yield
        finally:
            # The group may be gone already.
            with suppress(OSError):
                os.killpg(process.pid, signal.SIGKILL)


@contextmanager
def started(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[bytes]]:
    """A process that is killed, with its descendants, when the block ends for any reason."""
    with subprocess.Popen(command, start_new_session=True, **options) as process:
        with family_ended(process):
            yield process


def output_of(command: Sequence[str | Path], folder: Path, **options: Any) -> tuple[bool, bytes]:
    """Whether the command succeeded, and its stdout."""
    with started(command, cwd=folder, stdout=subprocess.PIPE, **options) as process:
        output, _ = process.communicate()
        return process.returncode == 0, output
