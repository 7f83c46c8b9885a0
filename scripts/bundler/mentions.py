"""The names that code may refer to, each marked with the way that it is used.

`len` may be any free-standing item, `.len` a member, `!len` a macro, and `mod len` a module that
must exist even if it is empty. The marks keep a variable from being taken for a method.
"""

import re

from .imports import Import, imports_in
from .tokens import Token, is_macro_body, is_macro_input, text_at, walk, words

ANY_USE = ("", ".", "!", "mod ")


def mentions(code: list[Token], macros: set[str]) -> set[str]:
    """`macros` are the program's own, which may put a word to any use."""
    found = {name for entry in imports_in(code) for name in import_mentions(entry)}
    for tokens, index in walk(code):
        token, name = tokens[index], tokens[index].text.removeprefix("r#")
        is_own_input = is_macro_input(tokens, index) and text_at(tokens, index - 2) in macros
        if is_own_input or is_macro_body(tokens, index):
            found |= {mark + word for word in words(token.inside) for mark in ANY_USE}
        elif name.isidentifier():
            found |= {mark + name for mark in marks(tokens, index)}
        else:
            # A format string names things between its braces.
            found.update(re.findall(r"\w+", " ".join(re.findall(r"\{[^{}]*\}", token.text))))
    return found | ({".write_fmt"} if found & {"!write", "!writeln"} else set())


def marks(tokens: list[Token], index: int) -> list[str]:
    before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
    if before == "fn":
        return []
    if after == "!":
        return ["!"]
    if before == ".":
        as_method = ["."] if after in ("(", "::") else []
        ends_a_range = text_at(tokens, index - 2) == "."
        return ["", *as_method] if ends_a_range else as_method
    return ["", "."] if before == "::" else [""]


def import_mentions(entry: Import) -> set[str]:
    if entry.is_standard:
        return {entry.path[0]}
    return {mark + segment for segment in entry.path for mark in ("", "!", "mod ")}
