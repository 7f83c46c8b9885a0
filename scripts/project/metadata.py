"""A crate's [package.metadata.judge] table, and the rules of the site that it names."""

from __future__ import annotations

import json
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Callable

from .console import Failure, shown, tell
from .toolchain import CPP_FLAGS, LARGE_STACK, MB, Program, compile_cpp
from .workspace import Crate

DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT = 2.0, 3600
# .c, .h, .txt and no ending at all do not name a language, so the compiler decides.
PORT_SUFFIXES = (".cpp", ".cc", ".cxx", ".cp", ".c++", ".hpp", ".c", ".h", ".txt", "")


@dataclass(frozen=True)
class Site:
    source_limit: int | None = None
    takes_rust: bool = True
    port_stack: int = LARGE_STACK
    port_flags: tuple[str, ...] = CPP_FLAGS
    # Whether a second surplus space at a line's end is a presentation error.
    refuses_padding: bool = False
    # Patterns that may get a file rejected, even inside a longer word or a comment.
    risky_words: tuple[str, ...] = ()

    def risky_words_in(self, source: bytes) -> list[str]:
        source = COMMENT_OR_LITERAL.sub(without_commented_freopen, source)
        words = dict.fromkeys(word.decode() for word in re.findall(rb"(?:#[ \t]*)?\w+", source))
        return [
            word
            for word in words
            if any(re.search(pattern, word, re.IGNORECASE) for pattern in self.risky_words)
        ]


# Literals are matched so that the `//` in a string starts no comment.
COMMENT_OR_LITERAL = re.compile(rb"""//.*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'\\?.'""")
SYSTEM_CALLS = ("system", "exec", "asm", "fork", r"#\s*pragma")
FILE_INPUT = ("open", "fstream", "fread", "fgets")
BAEKJOON_FLAGS = ("-std=gnu++14", "-DONLINE_JUDGE", "-DBOJ")
BAEKJOON = Site(512 * 1024, port_flags=BAEKJOON_FLAGS, refuses_padding=True)
SWEA = Site(102_400, takes_rust=False, port_stack=MB, risky_words=SYSTEM_CALLS + FILE_INPUT)
SITES = {"baekjoon": BAEKJOON, "boj": BAEKJOON, "백준": BAEKJOON, "swea": SWEA}


def without_commented_freopen(text: re.Match[bytes]) -> bytes:
    """SWEA's own template has `freopen` in a comment."""
    return text[0].replace(b"freopen", b"") if text[0].startswith(b"/") else text[0]


def is_number(value: object) -> bool:
    return type(value) in (int, float)


def is_time_limit(seconds: float) -> bool:
    return is_number(seconds) and 0 < seconds <= MAX_TIME_LIMIT


KEYS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "site": ('a name such as "Baekjoon"', lambda value: type(value) is str),
    "problem": ("a number or a name", lambda value: type(value) in (int, str)),
    "port": ('a file name such as "swea.cpp"', lambda value: type(value) is str),
    "time-limit": (f"a number of seconds above 0, at most {MAX_TIME_LIMIT}", is_time_limit),
    "tolerance": ("a number such as 1e-6", lambda value: is_number(value) and value >= 0),
    "skip-samples": ("true or false", lambda value: type(value) is bool),
}


@dataclass
class Metadata:
    site: str
    problem: str
    # A C++ version of the solution, submitted in place of the Rust file.
    port: Path | None
    time_limit: float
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
            site=table.get("site", ""),
            problem=str(table.get("problem", "")),
            port=crate.folder / table["port"] if "port" in table else None,
            time_limit=table.get("time-limit", DEFAULT_TIME_LIMIT),
            tolerance=table.get("tolerance"),
            skip_samples=table.get("skip-samples", False),
        )

    @property
    def rules(self) -> Site:
        return SITES.get(self.site.lower(), Site())

    @property
    def suffix(self) -> str:
        """The ending of the file that the site takes."""
        return ".rs" if self.rules.takes_rust and not self.port else ".cpp"

    def check_size(self, suffix: str, size: int) -> None:
        limit = self.rules.source_limit
        if suffix == self.suffix and limit and size > limit:
            raise Failure(f"{size:,} bytes is over {self.site}'s limit of {limit:,}")

    def advice(self, suffix: str, edition: str) -> str:
        language = f"Rust {edition}" if suffix == ".rs" else "C++14"
        if not self.site:
            return f"{language}, no judge recorded"
        if suffix == self.suffix:
            return f"submit to {self.site} {self.problem}".rstrip() + f" as {language}"
        reason = "gets the C++ file" if self.port else "takes no Rust"
        return f"not for {self.site}, which {reason}"


def compile_port(port: Path, metadata: Metadata, scratch: Path) -> Program:
    if port.suffix.lower() not in PORT_SUFFIXES:
        raise Failure(f"the port {port.name} is not C++, the one language that a port may have")
    if not port.is_file():
        raise Failure(f"the port {shown(port)} does not exist")
    source, rules = port.read_bytes(), metadata.rules
    if words := ", ".join(rules.risky_words_in(source)):
        tell(f"warning: {metadata.site} may reject {shown(port)}, which has {words}")
    return compile_cpp(source, scratch, rules.port_stack, rules.port_flags)
