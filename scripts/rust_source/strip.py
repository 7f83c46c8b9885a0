"""Removes the items that only tests use."""

import re

from .items import after_attributes, item_end
from .tokens import OUTER_DOC, Token, compact, is_macro_body, is_macro_input, text_at

TEST_ONLY = re.compile(r"\[(test|cfg\((test|doctest|all\(([^()\"]*,)?test(,.*)?\)),?\))\]")


def remove_tests(tokens: list[Token]) -> None:
    """Removes test-only items. Fields, match arms and the like are left for rustc to drop."""
    start = 0
    while start < len(tokens):
        if text_at(tokens, start) == "#" and text_at(tokens, start + 1) == "!":
            if TEST_ONLY.fullmatch(compact(tokens[start + 2 : start + 3])):
                remove(tokens, start, len(tokens) - 1)
            start += 3
            continue
        item = after_attributes(tokens, start)
        test_only = any(TEST_ONLY.fullmatch(compact([token])) for token in tokens[start:item])
        starts_item = text_at(tokens, start - 1) in ("", ";", "{", "[")
        if test_only and starts_item and (end := item_end(tokens, item)):
            remove(tokens, start, end)
            continue
        # A macro may give its tokens any meaning, so nothing inside one is removed.
        if not is_macro_input(tokens, item) and not is_macro_body(tokens, item):
            remove_tests(tokens[item].inside)
        start = item + 1


def remove(tokens: list[Token], start: int, end: int) -> None:
    """The item's doc comments go with it. Other comments may be about its neighbours."""
    kept = [piece for piece in tokens[start].before if not OUTER_DOC.match(piece)]
    while kept and kept[-1].isspace():
        kept.pop()
    following = tokens[end].before
    line_break = [] if "".join(following).startswith("\n") else ["\n"]
    tokens[end].before = kept + line_break + following
    del tokens[start:end]
