"""Keeps every name's meaning once the crate `common` is the module `crate::common`."""

from __future__ import annotations

from .tokens import Token, compact, is_code_group, is_macro_body, text_at, tokenize, walk
from .unsupported import refuse

# After any other word, `::` continues a path.
KEYWORDS_BEFORE_PATHS = "as break const dyn for if impl in let match mut return use where while"


def adapt_solution(solution: list[Token]) -> None:
    """Imports `common` into the modules that need it, so their code stays as written."""
    macro_needs_it = any(
        is_macro_body(tokens, index) and mentions_common(tokens[index].inside)
        for tokens, index in walk(solution)
    )
    modules = []
    for tokens, index in walk(solution):
        token, previous = tokens[index], text_at(tokens, index - 1)
        if token.text == "common" and previous == "mod":
            refuse(token, "a module named `common`", "the library has that name")
        elif token.text == "common" and previous == "::" and starts_path(tokens, index - 1):
            tokens[index - 1].text = " crate::"
        elif previous == "use":
            unname_imports(tokens, index)
        elif token.text == "{" and text_at(tokens, index - 2) == "mod":
            modules.append(token.inside)
    for body in modules:
        if macro_needs_it or mentions_common(body):
            append(body, "#[allow(unused_imports)]\nuse crate::common;")


def mentions_common(code: list[Token]) -> bool:
    return any(tokens[index].text == "common" for tokens, index in walk(code))


def starts_path(tokens: list[Token], index: int) -> bool:
    previous = text_at(tokens, index - 1).removeprefix("r#")
    return not previous.isidentifier() or previous in KEYWORDS_BEFORE_PATHS.split()


def unname_imports(tokens: list[Token], start: int) -> None:
    """`use common;` and `use common::{self}` would define the name a second time."""
    if tokens[start].text == "{":
        for index in range(len(tokens[start].inside)):
            if text_at(tokens[start].inside, index - 1) in ("", ","):
                unname_imports(tokens[start].inside, index)
    elif tokens[start].text == "common":
        if text_at(tokens, start + 1) in (";", ",", "}"):
            tokens[start].text += " as _"
        elif text_at(tokens, start + 2) == "{":
            group = tokens[start + 2].inside
            for index, token in enumerate(group):
                if token.text == "self" and text_at(group, index + 1) in (",", "}"):
                    token.text += " as _"


def adapt_library(library: list[Token]) -> None:
    for tokens, index in walk(library):
        token = tokens[index]
        if token.text == "pub" and compact(tokens[index + 1 : index + 2]) == "(crate)":
            # Left as it is, the item would become visible to the solution.
            tokens[index + 1].inside[0].text = "in crate::common"
        elif token.text == "crate" and text_at(tokens, index - 1) != "extern":
            token.text = "crate::common"
    exported: list[str] = []
    rename_exported_macros(library, set(), exported)
    for name in dict.fromkeys(exported):
        append(library, f"pub use crate::{renamed(name)} as {name};")


def rename_exported_macros(tokens: list[Token], in_scope: set[str], exported: list[str]) -> None:
    """An exported macro lands in the crate's root, so it needs a name of its own there.

    `in_scope` follows Rust's textual scope: the macros that a bare call can mean.
    """
    for index, token in enumerate(tokens):
        previous, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
        if token.text == "macro_export" and after != "]":
            refuse(token, "#[macro_export(...)]", "call inner macros through `$crate::`")
        elif token.text == "macro_rules" and is_macro_body(tokens, index + 3):
            name = tokens[index + 2]
            in_scope.discard(name.text)
            if has_attribute(tokens, index, "[macro_export]"):
                refuse_bare_crate(tokens[index + 3].inside)
                in_scope.add(name.text)
                exported.append(name.text)
                name.text = renamed(name.text)
        elif token.text in in_scope and after == "!" and previous not in ("::", "$"):
            token.text = f"crate::{renamed(token.text)}"
        elif is_code_group(tokens, index):
            leaks = has_attribute(tokens, index, "[macro_use]")
            rename_exported_macros(token.inside, in_scope if leaks else set(in_scope), exported)


def renamed(macro: str) -> str:
    return "common_" + macro.removeprefix("r#")


def has_attribute(tokens: list[Token], index: int, attribute: str) -> bool:
    """Looks back from inside an item's header to the end of the item before it."""
    for token in reversed(tokens[:index]):
        if token.text in (";", "{"):
            break
        if compact([token]) == attribute:
            return True
    return False


def refuse_bare_crate(body: list[Token]) -> None:
    for tokens, index in walk(body):
        if tokens[index].text == "crate::common" and text_at(tokens, index - 1) != "$":
            refuse(tokens[index], "`crate::` in an exported macro", "write `$crate::`")


def append(module: list[Token], item: str) -> None:
    """Items need no order, and only the end is sure to follow inner attributes."""
    module[-1:-1] = tokenize("\n\n" + item)[:-1]
