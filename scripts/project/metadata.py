"""Reads and checks a crate's [package.metadata.judge] table."""

from __future__ import annotations

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

from .console import Failure
from .sites import Site, site_named
from .workspace import Crate

DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT = 2.0, 3600


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_time_limit(seconds: float) -> bool:
    return is_number(seconds) and 0 < seconds <= MAX_TIME_LIMIT


# Each key has the words for a right value, and the test of one.
KEYS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "site": ('a name such as "Baekjoon"', lambda value: type(value) is str),
    "problem": ("a number or a name", lambda value: type(value) in (int, str)),
    "port": ('a file name such as "swea.cpp"', lambda value: type(value) is str),
    "time-limit": (f"a number of seconds above 0 and at most {MAX_TIME_LIMIT}", is_time_limit),
    "tolerance": ("a number such as 1e-6", lambda value: is_number(value) and value >= 0),
    "skip-samples": ("true or false", lambda value: type(value) is bool),
}


@dataclass
class Metadata:
    site: Site
    problem: str
    # A C++ version of the solution, which is submitted in place of the Rust file.
    port: Path | None
    time_limit: float | None
    tolerance: float | None
    skip_samples: bool

    @staticmethod
    def of(crate: Crate) -> Metadata:
        table, place = crate.judge, "[package.metadata.judge]"
        if not isinstance(table, dict):
            raise Failure(f"{place} must be a table")
        for key, value in table.items():
            if key not in KEYS:
                raise Failure(f"{place} has no key `{key}`; it takes {', '.join(KEYS)}")
            wanted, is_valid = KEYS[key]
            if not is_valid(value):
                found = json.dumps(value, ensure_ascii=False)
                raise Failure(f"`{key}` in {place} must be {wanted}, not {found}")
        return Metadata(
            site=site_named(table.get("site", "")),
            problem=str(table.get("problem", "")),
            port=crate.folder / table["port"] if "port" in table else None,
            time_limit=table.get("time-limit"),
            tolerance=table.get("tolerance"),
            skip_samples=table.get("skip-samples", False),
        )

    @property
    def suffix(self) -> str:
        """The ending of the file that the site takes."""
        return ".rs" if self.site.takes_rust and not self.port else ".cpp"
