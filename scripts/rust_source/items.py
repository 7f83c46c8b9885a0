"""Splits the body of a module, an `impl` or a trait into its items."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from .tokens import Token, text_at, words

# These are matched against an item's first words, after any `pub`.
ENDS_AT_SEMICOLON = re.compile(r"(use|type|static|let) |const \S+ :( |$)")
MAY_END_AT_BRACE = re.compile(
    r"(fn|mod|struct|enum|trait|impl|extern|unsafe|async) |const \w|union \w|macro_rules !"
)
MACRO_CALL = re.compile(r"(:: )?(\w+ :: )*\w+ ! (\{|[(\[] ;)")
DECLARATION = re.compile(
    r'((const|async|unsafe|extern|"[^"]*") )*'
    r"(?P<kind>fn|mod|struct|enum|union|trait|type|const|static|impl|use|crate|macro_rules) "
    r"(mut |! )?(r#)?(?P<name>\S+)"
)


@dataclass
class Item:
    tokens: list[Token]
    # The words in its attributes.
    attributes: set[str]
    is_public: bool
    # The tokens after the attributes and the visibility.
    code: list[Token]
    # The keyword, such as "fn". It is "#!" for an inner attribute, and "" for a macro call.
    kind: str
    name: str

    @property
    def body(self) -> list[Token]:
        return self.code[-1].inside

    @property
    def header(self) -> list[str]:
        return [token.text for token in self.code[:-1]]

    @property
    def declared_name(self) -> str:
        """`extern crate a as b` declares `b`."""
        return self.header[-1] if self.kind == "crate" else self.name

    @property
    def is_divisible(self) -> bool:
        """Whether its items can be left out one by one. A trait and its impls need them all."""
        before_bounds = " ".join(self.header).partition(" where ")[0]
        is_inherent_impl = self.kind == "impl" and not re.search(r" for (?!< ')", before_bounds)
        return bool(self.body) and (self.kind == "mod" or is_inherent_impl)


def split_items(body: list[Token]) -> Iterator[Item]:
    """If some code is not recognised as an item, it and all the rest become one last item."""
    start = 0
    while start < len(body) - 1:
        if text_at(body, start + 1) == "!" and body[start].text == "#":
            tokens = body[start : start + 3]
            item = Item(tokens, words(tokens), False, tokens, "#!", "")
        else:
            item = item_at(body, start)
        yield item
        start += len(item.tokens)


def item_at(body: list[Token], start: int) -> Item:
    visibility = after_attributes(body, start)
    first, end = after_visibility(body, visibility), item_end(body, visibility)
    match = DECLARATION.match(first_words(body, first)) if end else None
    kind, name = (match["kind"], match["name"]) if match else ("", "")
    tokens, code = body[start : end or -1], body[first : end or -1]
    attributes = words(body[start:visibility])
    return Item(tokens, attributes, first > visibility, code or tokens, kind, name)


def after_attributes(tokens: list[Token], index: int) -> int:
    while text_at(tokens, index) == "#" and text_at(tokens, index + 1) == "[":
        index += 2
    return index


def after_visibility(tokens: list[Token], index: int) -> int:
    if text_at(tokens, index) != "pub":
        return index
    return index + (2 if text_at(tokens, index + 1) == "(" else 1)


def first_words(tokens: list[Token], start: int) -> str:
    return " ".join(token.text for token in tokens[start : start + 12])


def item_end(tokens: list[Token], start: int) -> int | None:
    """The index after the item at `start`, or None if this is no item."""
    start = after_visibility(tokens, start)
    head = first_words(tokens, start)
    if call := MACRO_CALL.match(head):
        return start + len(call[0].split())
    needs_semicolon = ENDS_AT_SEMICOLON.match(head)
    if needs_semicolon or MAY_END_AT_BRACE.match(head):
        # A brace inside <...> is a const argument, not the body.
        angles = 0
        for index, token in enumerate(tokens[start:], start):
            angles += (token.text == "<") - (token.text == ">")
            if token.text == ";" or (token.text == "{" and angles == 0 and not needs_semicolon):
                return index + 1
    return None


def header_before(tokens: list[Token], index: int) -> Iterator[Token]:
    """The tokens in front of `index`, back to the start of its item."""
    return takewhile(lambda token: token.text not in (";", "{"), reversed(tokens[:index]))


def has_attribute(tokens: list[Token], index: int, name: str) -> bool:
    header = header_before(tokens, index)
    return any(token.text == "[" and token.inside[0].text == name for token in header)
