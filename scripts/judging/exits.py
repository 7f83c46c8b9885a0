"""Finds a solution's calls of `exit(0)`, and those among them that are certain to lose output."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import takewhile

from rust_source.imports import imports_in
from rust_source.items import header_before
from rust_source.tokens import Token, compact, is_macro_body, text_at, walk, words

# These two are matched against code that has no white space.
STATUS_ZERO = re.compile(r"\(0_?(i32)?,?\)")
NEW_WRITER = re.compile(r"let(?:mut)?(\w+)(?::[^=]+)?=(?:&mut|Box::new\()?(?:\w*::)*BufWriter::")
# A block with one of these words may never go on to the code after it.
JUMPS = {"return", "continue", "exit", "panic"}


def exits_in(code: list[Token]) -> list[Token]:
    """The calls of `process::exit(0)`."""
    imports = [entry.path[-2:] for entry in imports_in(code)]
    is_imported = ["process", "exit"] in imports or ["process", "*"] in imports
    has_its_own = "fnexit" in compact(code)
    calls = []
    for tokens, at in walk(code):
        if tokens[at].text == "exit" and STATUS_ZERO.fullmatch(compact(tokens[at + 1 : at + 2])):
            is_bare = text_at(tokens, at - 1) not in (".", "::")
            by_path = compact(tokens[at - 2 : at]) == "process::"
            if by_path or (is_bare and is_imported and not has_its_own):
                calls.append(tokens[at])
    return calls


def exits_after_a_write(block: list[Token], exits: list[Token], outer: set[str]) -> Iterator[Token]:
    """`outer` has the names that a `let` around the block binds to a `BufWriter`."""
    writers = set(outer)
    for index, token in enumerate(block):
        if token.text == "let":
            writers = writers - names_bound(block, index) | new_writer(block, index)
        elif token.inside:
            is_function = any(part.text == "fn" for part in header_before(block, index))
            yield from exits_after_a_write(token.inside, exits, set() if is_function else writers)
            if is_macro_body(block, index):
                # Any later call of the macro may flush the writers that it names.
                writers -= words(token.inside)
        # A match arm or a closure with no block of its own does not follow the code above it.
        elif token in exits and words(list(header_before(block, index))) <= {"std", "process"}:
            if any(last_use_is_a_write(block[:index], name) for name in writers):
                yield token


def names_bound(block: list[Token], let: int) -> set[str]:
    return words(list(takewhile(lambda token: token.text not in ("=", ";"), block[let + 1 :])))


def new_writer(block: list[Token], let: int) -> set[str]:
    """The name that this `let` binds to a `BufWriter`, if its text may be for the judge."""
    statement = list(takewhile(lambda token: token.text != ";", block[let:]))
    writer = NEW_WRITER.match(compact(statement))
    return {writer[1]} if writer and not words(statement) & {"stderr", "File"} else set()


def last_use_is_a_write(code: list[Token], writer: str) -> bool:
    uses = [index for index, token in enumerate(code) if writer in words([token])]
    if not uses:
        return False
    last, inside = uses[-1], code[uses[-1]].inside
    if compact(code[last - 2 : last]) in ("write!", "writeln!"):
        return bool(re.match(rf"(&mut)?{writer}\W", compact(inside)))
    lets = [index for index, token in enumerate(inside) if token.text == "let"]
    is_another_variable = any(writer in names_bound(inside, let) for let in lets)
    may_leave = any(token.text in JUMPS for token in inside)
    return not is_another_variable and not may_leave and last_use_is_a_write(inside, writer)
