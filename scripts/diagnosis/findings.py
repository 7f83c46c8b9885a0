"""A fault that a checked build has found, and the user's line that it blames."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from judging.excerpts import shortened
from project.console import shown

# These verdicts stop a program that has not ended. A wider type would not make it end.
UNFINISHED = ("TLE", "OLE")
ENDLESS_LOOP = "an endless loop can cause such an overflow"
# These kinds of a port's fault have rules of their own. The first is the sanitizer's own word.
STACK_OVERFLOW = "stack-overflow"
INTEGER_OVERFLOW = "integer overflow"


class Finding(NamedTuple):
    # This does not change with the input. In Rust, it is the operation, such as "mul".
    kind: str
    message: str
    # The user's file, line number and code, if they are known.
    own_line: str | None

    def repeats(self, earlier: Finding) -> bool:
        """With no line, only the same message shows that two faults are one."""
        is_on_its_line = (self.kind, self.own_line) == (earlier.kind, earlier.own_line)
        return is_on_its_line if self.own_line else self == earlier


def quoted_line(file: Path, number: int) -> str:
    line = b"".join(file.read_bytes().split(b"\n")[number - 1 : number])
    code = line.decode("utf-8-sig", "replace").strip().replace("\t", " ")
    return f"{shown(file)}:{number}: {shortened(code)}"
