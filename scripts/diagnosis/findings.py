"""A fault that a checked build has found, and the user's line that it blames."""

from __future__ import annotations

import re
from pathlib import Path
from typing import NamedTuple

from judging.excerpts import shortened
from project.console import shown

# These verdicts stop a program that has not ended. A wider type would not make it end.
UNFINISHED = ("TLE", "OLE")
ENDLESS_LOOP = "an endless loop can cause such an overflow"
# These are the kinds of a port's fault. The first is also the sanitizer's own word.
STACK_OVERFLOW = "stack-overflow"
INTEGER_OVERFLOW = "integer overflow"
ANOTHER_OUTPUT = "another output"
OTHER_FAULT = "other fault"
NUMBER = re.compile(r"-?\b\d\w*")


class Finding(NamedTuple):
    # A port has the kinds above. In Rust, this is the operation that overflows, such as "mul".
    kind: str
    message: str
    # The user's file, line number and code, if they are known.
    own_line: str | None

    def repeats(self, earlier: Finding) -> bool:
        """On one line of code, a fault is the same one whatever numbers its message has."""
        if self.own_line and self.own_line == earlier.own_line:
            return NUMBER.sub("", self.message) == NUMBER.sub("", earlier.message)
        return self == earlier


def quoted_line(file: Path, number: int) -> str:
    line = b"".join(file.read_bytes().split(b"\n")[number - 1 : number])
    code = line.decode("utf-8-sig", "replace").strip().replace("\t", " ")
    return f"{shown(file)}:{number}: {shortened(code)}"
