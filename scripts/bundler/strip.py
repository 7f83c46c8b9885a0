"""Removes what a judge does not need: tests, the library's comments, and wide indentation."""

from __future__ import annotations

import re

from .tokens import Token, compact, is_macro_body, is_macro_input, text_at

TEST_ONLY = re.compile(r"\[(test|cfg\((test|doctest|all\(([^()\"]*,)?test(,.*)?\)),?\))\]")
OUTER_DOC = re.compile(r"///(?!/)|/\*\*(?![*/])")
# Matched against an item's first words, after any `pub`.
ENDS_AT_SEMICOLON = re.compile(r"(use|type|static|let) |const \S+ :( |$)")
MAY_END_AT_BRACE = re.compile(
    r"(fn|mod|struct|enum|trait|impl|extern|unsafe|async) |const \w|union \w|macro_rules !"
)
MACRO_CALL = re.compile(r"(:: )?(\w+ :: )*\w+ ! (\{|[(\[] ;)")


def remove_tests(tokens: list[Token]) -> None:
    """Removes test-only items. Fields, match arms and the like are left for rustc to drop."""
    start = 0
    while start < len(tokens):
        if text_at(tokens, start) == "#" and text_at(tokens, start + 1) == "!":
            if TEST_ONLY.fullmatch(compact(tokens[start + 2 : start + 3])):
                remove(tokens, start, len(tokens) - 1)
            start += 3
            continue
        item, test_only = start, False
        while text_at(tokens, item) == "#" and text_at(tokens, item + 1) == "[":
            test_only |= bool(TEST_ONLY.fullmatch(compact([tokens[item + 1]])))
            item += 2
        starts_item = text_at(tokens, start - 1) in ("", ";", "{", "[")
        if test_only and starts_item and (end := item_end(tokens, item)):
            remove(tokens, start, end)
            continue
        # What a macro makes of its tokens is its own affair.
        if not is_macro_input(tokens, item) and not is_macro_body(tokens, item):
            remove_tests(tokens[item].inside)
        start = item + 1


def item_end(tokens: list[Token], start: int) -> int | None:
    """The index after the item at `start`, or None if this is no item."""
    if text_at(tokens, start) == "pub":
        start += 2 if text_at(tokens, start + 1) == "(" else 1
    head = " ".join(token.text for token in tokens[start : start + 12])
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


def remove(tokens: list[Token], start: int, end: int) -> None:
    """The item's doc comments go with it. Other comments may be about its neighbours."""
    kept = [piece for piece in tokens[start].before if not OUTER_DOC.match(piece)]
    while kept and kept[-1].isspace():
        kept.pop()
    following = tokens[end].before
    line_break = [] if "".join(following).startswith("\n") else ["\n"]
    tokens[end].before = kept + line_break + following
    del tokens[start:end]


def remove_comments(tokens: list[Token], in_macro_input: bool = False) -> None:
    for index, token in enumerate(tokens):
        remove_comments(token.inside, in_macro_input or is_macro_input(tokens, index))
        # A macro can read a doc comment as a string.
        if not (in_macro_input and any(map(OUTER_DOC.match, token.before))):
            token.before = bare_spacing(token.before)


def bare_spacing(trivia: list[str]) -> list[str]:
    """The last line break and its indentation, or else a space to keep two tokens apart."""
    breaks = [piece for piece in trivia if piece.isspace() and "\n" in piece]
    if breaks:
        return ["\n" + breaks[-1].rpartition("\n")[2]]
    return [" "] if trivia else []


def indent_with_tabs(tokens: list[Token]) -> None:
    """This saves an eighth of a bundle's size."""
    for token in tokens:
        indent_with_tabs(token.inside)
        for index, piece in enumerate(token.before):
            if piece.isspace() and "\n" in piece:
                token.before[index] = piece.replace("    ", "\t")
