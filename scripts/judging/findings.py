"""What overflow.py and sanitizer.py share: each runs a build with checks, and blames one line."""

from __future__ import annotations

import os
from pathlib import Path
from typing import NamedTuple

from project.console import shown
from project.toolchain import Program

from .excerpts import printed_lines, shortened
from .runs import run_once

# A build that is hardly optimised gets this much more than the time limit.
EXTRA_SECONDS = 5


class Finding(NamedTuple):
    message: str
    # The user's file, line number and code, if they are known.
    own_line: str | None


def stderr_of(program: Program, sample: Path, time_limit: float, settings: dict[str, str]) -> str:
    """`settings` are the environment variables that control the checks."""
    with run_once(program, sample, time_limit, {**os.environ, **settings}) as run:
        return "\n".join(printed_lines(run.stderr))


def quoted_line(file: Path, number: int) -> str:
    line = b"".join(file.read_bytes().split(b"\n")[number - 1 : number])
    code = line.decode("utf-8-sig", "replace").strip().replace("\t", " ")
    return f"{shown(file)}:{number}: {shortened(code)}"
