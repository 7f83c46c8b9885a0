"""How every script starts, stops, fails and names a path."""

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Callable, NoReturn

# These are names, because each system has only some of the signals.
STOP_SIGNALS = {"SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK"}
received_signals: list[int] = []


class Failure(Exception):
    """A fault that the user can act on. It is shown without a traceback."""


def run_script(main: Callable[[], bool]) -> NoReturn:
    """Exits 0 if `main` returns true, and 1 otherwise."""
    # A stream that was closed from the start is None.
    sys.stdout = sys.stdout or open(os.devnull, "w")
    sys.stderr = sys.stderr or open(os.devnull, "w")
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Korean output must not crash a console that cannot show it.
        sys.stdout.reconfigure(errors="backslashreplace", line_buffering=True)
    for stop in signal.Signals:
        if stop.name in STOP_SIGNALS and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, note_signal)
    try:
        with errors_reported():
            sys.exit(0 if main() else 1)
    finally:
        # After a second Ctrl-C, this exit replaces the KeyboardInterrupt and its traceback.
        stop_if_asked()


@contextmanager
def errors_reported() -> Iterator[None]:
    """Turns a failure in the block into a message and exit status 1."""
    try:
        yield
    except Failure as failure:
        tell(f"error: {failure}")
        sys.exit(1)
    except OSError as failure:
        # If stdout is what failed, Python would report it again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(failure, BrokenPipeError):
            tell(f"error: {failure}")
        sys.exit(1)


def note_signal(number: int, _frame: object) -> None:
    """The script stops at the next safe point, so it can clean up. A second Ctrl-C stops it now."""
    received_signals.append(number)
    signal.signal(signal.SIGINT, signal.default_int_handler)


def stop_if_asked() -> None:
    """Exits if a signal has come. On the way out, processes and scratch folders are cleaned up."""
    if received_signals:
        sys.exit(128 + received_signals[0])


def tell(message: str) -> None:
    """Errors, warnings and notes go to stderr."""
    print(message, file=sys.stderr)


def understands_colour() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":
        from . import windows

        return windows.enable_colour()
    return True


def shown(path: Path) -> str:
    """A path below the current folder is shown from there, and any other in full."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
