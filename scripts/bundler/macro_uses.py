"""Finds where code uses a macro, and which other macros that use leads to."""

from collections import defaultdict
from collections.abc import Callable

from .imports import imports_in
from .items import has_attribute
from .tokens import Token, compact, is_macro_body, text_at, walk

# Each macro's name, with the body of each of its definitions.
Definitions = dict[str, list[Token]]


def definitions(code: list[Token], is_body: Callable[[list[Token], int], bool]) -> Definitions:
    found: Definitions = defaultdict(list)
    for tokens, index in walk(code):
        if is_body(tokens, index):
            found[tokens[index - 1].text].append(tokens[index])
    return found


def is_exported_macro_body(tokens: list[Token], index: int) -> bool:
    return is_macro_body(tokens, index) and has_attribute(tokens, index, "macro_export")


def macro_uses(code: list[Token]) -> set[Token]:
    """The name in each call, unless it is std's, and in each import under another name."""
    calls = [(tokens, at) for tokens, at in walk(code) if text_at(tokens, at + 1) == "!"]
    if any(text_at(tokens, at - 1) == "$" for tokens, at in calls):
        # `$name!` calls a macro that was passed in, so a word in any macro's input may be one.
        calls += [place for tokens, at in calls for place in walk(tokens[at + 2].inside)]
    renamed = {entry.tokens[-3] for entry in imports_in(code) if entry.is_renamed}
    return renamed | {tokens[at] for tokens, at in calls if compact(tokens[at - 2 : at]) != "std::"}


def macros_used(start: set[Token], macros: Definitions, uses: set[Token]) -> set[str]:
    """The macros that the tokens in `start` use, and those that they use in turn."""
    used: set[str] = set()
    while new := ({token.text for token in start & uses} & macros.keys()) - used:
        used |= new
        start = every_token([body for name in new for body in macros[name]])
    return used


def every_token(code: list[Token]) -> set[Token]:
    return {tokens[at] for tokens, at in walk(code)}
