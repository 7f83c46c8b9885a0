"""What a diagnosis finds: the cause of a result, or a checked build's fault and its line."""

from __future__ import annotations

from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from judging.excerpts import shortened
from project.console import shown

# These verdicts stop a program that has not ended. A wider type would not make it end.
UNFINISHED = ("TLE", "OLE")
ENDLESS_LOOP = "an endless loop can cause such an overflow"


class CauseKind(Enum):
    """Each kind but the last changes what else a port's report says."""

    CHANGING_RESULT = auto()
    UNSET_VARIABLE = auto()
    CARRY_OVER = auto()
    UNREAD_END = auto()
    OTHER = auto()


class Cause(NamedTuple):
    # These lines say what was seen, and then give any advice.
    lines: list[str]
    kind: CauseKind = CauseKind.OTHER


class Kind(Enum):
    """Each kind but the last has rules of its own."""

    INTEGER_OVERFLOW = auto()
    STACK_OVERFLOW = auto()
    DIFFERENT_OUTPUT = auto()
    OTHER = auto()


class Finding(NamedTuple):
    kind: Kind
    message: str
    # The user's file, line number and code, if they are known.
    own_line: str | None = None
    # This tells the faults of one kind apart, as "add" and "mul" do. No input changes it.
    subkind: str = ""

    @property
    def may_harm_memory(self) -> bool:
        return self.kind is Kind.OTHER

    def repeats(self, earlier: Finding) -> bool:
        """On one line, two faults may differ in their messages. With no line, those must match."""
        return earlier == (self._replace(message=earlier.message) if self.own_line else self)


def lines_of(causes: list[Cause]) -> list[str]:
    return [line for cause in causes for line in cause.lines]


def quoted_line(file: Path, number: int) -> str:
    line = b"".join(file.read_bytes().split(b"\n")[number - 1 : number])
    code = line.decode("utf-8-sig", "replace").strip().replace("\t", " ")
    return f"{shown(file)}:{number}: {shortened(code)}"
