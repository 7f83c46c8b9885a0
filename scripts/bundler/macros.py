"""Keeps the macros of `common` and of the solution apart, as two crates do."""

from collections.abc import Iterator

from .bare_calls import calls_to_rename
from .items import attributes_named, split_items
from .layout import append
from .macro_uses import is_exported_macro_body
from .tokens import (
    Token,
    is_code_group,
    is_macro_body,
    macros_defined,
    render,
    text_at,
    walk,
    words,
)
from .unsupported import refuse


def shares_a_macro(library: list[Token], solution: list[Token]) -> bool:
    """Whether the solution may define a macro with a name that the library defines or calls.

    A macro applies to all the code below it, so the library must then come first in the file.
    """
    if any(map(has_macro_that_defines_macros, (library, solution))):
        # The names of those macros are not known until rustc expands the code.
        return True
    used = macros_defined(library)
    for tokens, index in walk(library):
        if text_at(tokens, index + 1) == "!":
            # `$name!` calls the macro that was passed in, which may be any word.
            is_passed_in = text_at(tokens, index - 1) == "$"
            used |= words(library) if is_passed_in else words([tokens[index]])
    return not used.isdisjoint(macros_defined(solution))


def has_macro_that_defines_macros(code: list[Token]) -> bool:
    bodies = (tokens[index].inside for tokens, index in walk(code) if is_macro_body(tokens, index))
    return any("macro_rules" in words(body) for body in bodies)


def adapt_macros(library: list[Token], solution: list[Token]) -> None:
    """An exported macro lands in the crate's root, so it needs a name of its own there."""
    imports = list(imports_of_exported_macros(library, []))
    rename_exported_macros(library, calls_to_rename(library, solution))
    for line in dict.fromkeys(imports):
        append(library, line)


def imports_of_exported_macros(tokens: list[Token], conditions: list[Token]) -> Iterator[str]:
    """The lines that give `common` its macros back, each under every `cfg` that its macro has."""
    inner = (item.tokens[-1] for item in split_items(tokens) if item.kind == "#!")
    conditions = conditions + [group for group in inner if text_at(group.inside, 0) == "cfg"]
    for index in range(len(tokens)):
        if not is_code_group(tokens, index):
            continue
        here = conditions + attributes_named(tokens, index, "cfg")
        if is_exported_macro_body(tokens, index):
            name = tokens[index - 1].text
            lines = dict.fromkeys(f"#{render([condition]).strip()}" for condition in here)
            yield "\n".join([*lines, f"pub use super::{renamed(name)} as {name};"])
        else:
            yield from imports_of_exported_macros(tokens[index].inside, here)


def rename_exported_macros(library: list[Token], calls: set[Token]) -> None:
    for tokens, index in walk(library):
        token = tokens[index]
        if token.text == "macro_export" and text_at(tokens, index + 1) != "]":
            refuse(token, "#[macro_export(...)]", "call inner macros through `$crate::`")
        elif is_exported_macro_body(tokens, index):
            refuse_bare_crate(token.inside)
            tokens[index - 1].text = renamed(tokens[index - 1].text)
        elif token in calls:
            token.text = f"crate::{renamed(token.text)}"


def renamed(macro: str) -> str:
    return "common_" + macro.removeprefix("r#")


def refuse_bare_crate(body: list[Token]) -> None:
    for tokens, index in walk(body):
        if tokens[index].text == "crate" and text_at(tokens, index - 1) != "$":
            refuse(tokens[index], "`crate::` in an exported macro", "write `$crate::`")
