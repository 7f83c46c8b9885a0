"""A fault that a checked build has found, and the user's line that it blames."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judging.excerpts import shortened
from project.console import shown

# These verdicts stop a program that has not ended. A wider type would not make it end.
UNFINISHED = ("TLE", "OLE")
ENDLESS_LOOP = "an endless loop can cause such an overflow"
# This is the sanitizer's name for a stack overflow.
STACK_OVERFLOW = "stack-overflow"


class Finding(NamedTuple):
    message: str
    # The user's file, line number and code, if they are known.
    own_line: str | None


def quoted_line(file: Path, number: int) -> str:
    line = b"".join(file.read_bytes().split(b"\n")[number - 1 : number])
    code = line.decode("utf-8-sig", "replace").strip().replace("\t", " ")
    return f"{shown(file)}:{number}: {shortened(code)}"
