"""Rust source as token trees that render back to the same text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import NoReturn

from project.console import Failure, shown
from project.toolchain import CompileError

# Most operators become one token for each character. That is harmless, as no pass looks for them.
LEXEME = re.compile(
    r"""
      (?P<trivia>  \s+ | //[^\n]* | /\* )
    | [bc]?r(?P<hashes>\#*)" .*? "(?P=hashes)   # raw string
    | [bc]?" [^"\\]* (?:\\.[^"\\]*)* "          # string
    | b?' (?:\\.[^']* | [^'\\]) '               # character
    | '?(?:r\#)?\w+                             # lifetime, name or number
    | :: | -> | != | .
    """,
    re.VERBOSE | re.DOTALL,
)
CLOSERS = {"(": ")", "[": "]", "{": "}"}
INNER_DOC = re.compile(r"//!|/\*!")
OUTER_DOC = re.compile(r"///(?!/)|/\*\*(?![*/])")
# After any other word, `::` continues a path.
KEYWORDS_BEFORE_PATHS = "as break const dyn for if impl in let match mut pub return use where while"


@dataclass(eq=False)
class Token:
    """One token. An opening bracket holds the tokens inside it, and its closing bracket.

    So each list of tokens ends with a closing bracket, or with "" for the end of a file.
    """

    text: str
    # The white space and comments in front of the token, piece by piece.
    before: list[str] = field(default_factory=list)
    inside: list[Token] = field(default_factory=list)
    place: str = ""
    # Whether this is a name from the standard library. prune/standard.py sets it.
    is_standard: bool = False


def read_tokens(path: Path) -> list[Token]:
    try:
        # rustc, too, drops a byte-order mark and reads CRLF as LF, even in literals.
        source = path.read_bytes().decode("utf-8-sig").replace("\r\n", "\n")
    except UnicodeDecodeError:
        raise CompileError(f"{shown(path)} is not UTF-8") from None
    return tokenize(source, shown(path))


def tokenize(source: str, name: str = "") -> list[Token]:
    file = Token("")
    unclosed, before = [file], list[str]()
    at, line = 0, 1
    while match := LEXEME.match(source, at):
        place = f"{name}:{line}"
        text = source[at : comment_end(source, at, place)] if match[0] == "/*" else match[0]
        at, line = at + len(text), line + text.count("\n")
        if match["trivia"]:
            before.append(text)
            continue
        token, before = Token(text, before, place=place), []
        unclosed[-1].inside.append(token)
        if text in CLOSERS:
            unclosed.append(token)
        elif text == CLOSERS.get(unclosed[-1].text):
            unclosed.pop()
        elif text == '"' or text in CLOSERS.values():
            raise CompileError(f"{place}: unmatched {text}")
    if unclosed[-1] is not file:
        raise CompileError(f"{unclosed[-1].place}: unmatched {unclosed[-1].text}")
    return [*file.inside, Token("", before)]


def comment_end(source: str, start: int, place: str) -> int:
    """Finds the end of a block comment, which may have other block comments inside it."""
    depth = 0
    for mark in re.compile(r"/\*|\*/").finditer(source, start):
        depth += 1 if mark[0] == "/*" else -1
        if depth == 0:
            return mark.end()
    raise CompileError(f"{place}: unmatched /*")


def render(tokens: list[Token]) -> str:
    return "".join("".join(token.before) + token.text + render(token.inside) for token in tokens)


def text_at(tokens: list[Token], index: int) -> str:
    """A token's text, or "" outside the list."""
    return tokens[index].text if 0 <= index < len(tokens) else ""


def compact(tokens: list[Token]) -> str:
    """The tokens with no white space or comments, for matching short forms."""
    return "".join(token.text + compact(token.inside) for token in tokens)


def is_macro_input(tokens: list[Token], index: int) -> bool:
    """Whether the token at `index` opens the arguments of a macro call."""
    return text_at(tokens, index - 1) == "!" and text_at(tokens, index - 2).isidentifier()


def is_macro_body(tokens: list[Token], index: int) -> bool:
    return text_at(tokens, index - 3) == "macro_rules" and text_at(tokens, index - 2) == "!"


def is_code_group(tokens: list[Token], index: int) -> bool:
    """Whether a bracket with code in it opens here. The bracket of `stringify!` holds text."""
    if not tokens[index].inside:
        return False
    return not (text_at(tokens, index - 2) == "stringify" and is_macro_input(tokens, index))


def is_own_macro_group(tokens: list[Token], index: int, macros: set[str]) -> bool:
    """Whether the body of a macro opens here, or the input of one of `macros`."""
    is_own_input = text_at(tokens, index - 2) in macros and is_macro_input(tokens, index)
    return is_own_input or is_macro_body(tokens, index)


def starts_path(tokens: list[Token], index: int) -> bool:
    """Whether the `::` at `index` has no name in front of it."""
    previous = text_at(tokens, index - 1)
    is_word = previous.removeprefix("r#").isidentifier()
    return not is_word or previous in KEYWORDS_BEFORE_PATHS.split()


def macros_defined(code: list[Token]) -> set[str]:
    names = (tokens[index - 1] for tokens, index in walk(code) if is_macro_body(tokens, index))
    return {name.text.removeprefix("r#") for name in names}


def macro_names(code: list[Token]) -> set[str]:
    """The macros that the code defines. Any name after `as` may be one of them, renamed."""
    aliases = {text_at(tokens, at + 1) for tokens, at in walk(code) if tokens[at].text == "as"}
    return macros_defined(code) | aliases


def walk(tokens: list[Token]) -> Iterator[tuple[list[Token], int]]:
    """Every position in the code, in source order: a list and an index into it."""
    for index, token in enumerate(tokens):
        yield tokens, index
        if is_code_group(tokens, index):
            yield from walk(token.inside)


def words(code: list[Token]) -> set[str]:
    texts = {tokens[index].text.removeprefix("r#") for tokens, index in walk(code)}
    return set(filter(str.isidentifier, texts))


def refuse(token: Token, what: str, reason: str) -> NoReturn:
    raise Failure(f"{token.place}: {what} is not supported: {reason}")


def sets(group: Token, key: str) -> bool:
    """Whether `key =` stands anywhere in the group."""
    return any(
        tokens[index].text == key and text_at(tokens, index + 1) == "="
        for tokens, index in walk(group.inside)
    )
