"""Keeps the macros of `common` and of the solution apart, as two crates do."""

from .items import has_attribute
from .layout import append
from .tokens import Token, is_code_group, is_macro_body, macros_defined, text_at, walk, words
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


def adapt_macros(library: list[Token]) -> None:
    exported: list[str] = []
    rename_exported_macros(library, set(), exported)
    for name in dict.fromkeys(exported):
        append(library, f"pub use super::{renamed(name)} as {name};")


def is_bare_call(tokens: list[Token], index: int, macros: set[str]) -> bool:
    is_call = tokens[index].text in macros and text_at(tokens, index + 1) == "!"
    return is_call and text_at(tokens, index - 1) not in ("::", "$")


def rename_exported_macros(tokens: list[Token], in_scope: set[str], exported: list[str]) -> None:
    """An exported macro lands in the crate's root, so it needs a name of its own there.

    `in_scope` holds the exported macros that are defined above this point, which code can call
    without a path.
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
