"""How every script starts, stops, fails and names a path."""

import io
import os
import signal
import sys
from pathlib import Path
from typing import Callable, NoReturn

# No system has them all.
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
        sys.exit(0 if main() else 1)
    except Failure as failure:
        sys.exit(f"error: {failure}")
    except OSError as failure:
        # If stdout is what failed, Python would report it again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1 if isinstance(failure, BrokenPipeError) else f"error: {failure}")
    finally:
        # This exit also takes the place of a second Ctrl-C's KeyboardInterrupt.
        stop_if_asked()


def note_signal(number: int, _frame: object) -> None:
    """Stopping at just any line could cut a clean-up short, so only a second Ctrl-C does that."""
    received_signals.append(number)
    signal.signal(signal.SIGINT, signal.default_int_handler)


def stop_if_asked() -> None:
    """The exit unwinds, which ends child processes and removes scratch folders."""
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
    """The path from the current folder, if it lies below it."""
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)
