"""Keeps the macros of `common` and of the solution apart, as two crates do."""

from .items import has_attribute
from .layout import append
from .tokens import Token, is_code_group, is_macro_body, macros_defined, text_at, walk
from .unsupported import refuse


def adapt_macros(library: list[Token], solution: list[Token]) -> None:
    # The solution comes first in the file, so its own `format!` would reach the library.
    shadowed = macros_defined(solution) - macros_defined(library)
    for tokens, index in walk(library):
        if is_bare_call(tokens, index, shadowed):
            tokens[index].text = f"std::{tokens[index].text}"
    exported: list[str] = []
    rename_exported_macros(library, set(), exported)
    for name in dict.fromkeys(exported):
        append(library, f"pub use super::{renamed(name)} as {name};")


def is_bare_call(tokens: list[Token], index: int, macros: set[str]) -> bool:
    is_call = tokens[index].text in macros and text_at(tokens, index + 1) == "!"
    return is_call and text_at(tokens, index - 1) not in ("::", "$")


def rename_exported_macros(tokens: list[Token], in_scope: set[str], exported: list[str]) -> None:
    """An exported macro lands in the crate's root, so it needs a name of its own there.

    `in_scope` follows Rust's textual scope: the macros that a bare call can mean.
    """
    for index, token in enumerate(tokens):
        if token.text == "macro_export" and text_at(tokens, index + 1) != "]":
            refuse(token, "#[macro_export(...)]", "call inner macros through `$crate::`")
        elif token.text == "macro_rules" and is_macro_body(tokens, index + 3):
            name = tokens[index + 2]
            in_scope.discard(name.text)
            if has_attribute(tokens, index, "macro_export"):
                refuse_bare_crate(tokens[index + 3].inside)
                in_scope.add(name.text)
                exported.append(name.text)
                name.text = renamed(name.text)
        elif is_bare_call(tokens, index, in_scope):
            token.text = f"crate::{renamed(token.text)}"
        elif is_code_group(tokens, index):
            leaks = has_attribute(tokens, index, "macro_use")
            rename_exported_macros(token.inside, in_scope if leaks else set(in_scope), exported)


def renamed(macro: str) -> str:
    return "common_" + macro.removeprefix("r#")


def refuse_bare_crate(body: list[Token]) -> None:
    for tokens, index in walk(body):
        if tokens[index].text == "crate" and text_at(tokens, index - 1) != "$":
            refuse(tokens[index], "`crate::` in an exported macro", "write `$crate::`")
