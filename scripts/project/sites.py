"""Where a problem is submitted, as its Cargo.toml records, and what that site takes."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

from .console import Failure
from .workspace import Crate

SOURCE_LIMITS = {"baekjoon": 512 * 1024, "swea": 102_400}
SITES_WITHOUT_RUST = {"swea"}
KEYS = {"site": (str,), "problem": (int, str), "port": (str,)}


@dataclass
class Destination:
    site: str
    problem: str
    # A C++ version of the solution, submitted in place of the Rust file.
    port: Path | None

    @staticmethod
    def of(crate: Crate) -> Destination:
        table = crate.judge
        if not isinstance(table, dict) or any(
            type(value) not in KEYS.get(key, ()) for key, value in table.items()
        ):
            raise Failure(
                f'{crate.name}: [package.metadata.judge] takes site = "NAME", problem = NUMBER '
                f'and port = "FILE.cpp", but it is {table}'
            )
        port = crate.folder / table["port"] if "port" in table else None
        return Destination(table.get("site", ""), str(table.get("problem", "")), port)

    @property
    def suffix(self) -> str:
        """The ending of the file that the site takes."""
        return ".cpp" if self.port or self.site.lower() in SITES_WITHOUT_RUST else ".rs"

    def check_size(self, suffix: str, size: int) -> None:
        limit = SOURCE_LIMITS.get(self.site.lower())
        if suffix == self.suffix and limit and size > limit:
            raise Failure(f"{size:,} bytes is over {self.site}'s limit of {limit:,}")

    def advice(self, suffix: str, edition: str) -> str:
        language = f"Rust {edition}" if suffix == ".rs" else "C++14"
        if not self.site:
            return f"{language}, no judge recorded"
        if suffix == self.suffix:
            return f"submit to {self.site} {self.problem}".rstrip() + f" as {language}"
        return f"not for {self.site}, which " + (
            "gets the C++ file" if self.port else "takes no Rust"
        )
