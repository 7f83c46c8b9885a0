"""Finds a solution's calls of `exit(0)`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from rust_source.imports import imports_in
from rust_source.items import header_before
from rust_source.tokens import Token, compact, text_at, walk, words

# This is matched against code that has no white space.
STATUS_ZERO = re.compile(r"\(0_?(i32)?,?\)")


class Exit(NamedTuple):
    place: str
    follows_a_flush: bool


def exits_in(code: list[Token]) -> Iterator[Exit]:
    """The calls of `process::exit(0)`."""
    imports = [entry.path[-2:] for entry in imports_in(code)]
    is_imported = ["process", "exit"] in imports or ["process", "*"] in imports
    mentions = [(tokens, at) for tokens, at in walk(code) if tokens[at].text == "exit"]
    has_its_own = any(text_at(tokens, at - 1) == "fn" for tokens, at in mentions)
    for tokens, at in mentions:
        if STATUS_ZERO.fullmatch(compact(tokens[at + 1 : at + 2])):
            is_bare = text_at(tokens, at - 1) not in (".", "::")
            by_path = compact(tokens[at - 2 : at]) == "process::"
            if by_path or (is_bare and is_imported and not has_its_own):
                before = words(statement_before(tokens, at))
                yield Exit(tokens[at].place, "flush" in before or "drop" in before)


def statement_before(block: list[Token], call: int) -> list[Token]:
    """The tokens of the statement that runs just before a call."""
    path = [token.text for token in header_before(block, call)]
    end = call - len(path) - 1
    # There is none for a call that starts its block, or that is a match arm or a closure.
    if end < 0 or not set(path) <= {"return", "std", "process", "::"}:
        return []
    return [*reversed(list(header_before(block, end))), block[end]]
