"""Keeps every name's meaning once the crate `common` is the module `crate::common`."""

from rust_source.items import split_items
from rust_source.tokens import (
    Token,
    compact,
    is_macro_body,
    refuse,
    render,
    starts_path,
    text_at,
    walk,
    words,
)

from .layout import append


def adapt_solution(solution: list[Token]) -> None:
    """Imports `common` into the modules that need it, so their code stays as written."""
    macro_needs_it = any(
        is_macro_body(tokens, index) and "common" in words(tokens[index].inside)
        for tokens, index in walk(solution)
    )
    modules = []
    for tokens, index in walk(solution):
        token, previous = tokens[index], text_at(tokens, index - 1)
        if token.text == "common" and previous == "mod":
            refuse(token, "a module named `common`", "rename it, as the library has that name")
        elif token.text == "common" and previous == "::" and starts_path(tokens, index - 1):
            tokens[index - 1].text = "crate::"
            # `return::common::f()` needs the space.
            tokens[index - 1].before = tokens[index - 1].before or [" "]
        elif previous == "use":
            unname_imports(tokens, index)
        elif token.text == "{" and text_at(tokens, index - 2) == "mod":
            modules.append(token.inside)
    for body in modules:
        if macro_needs_it or uses_common(body):
            append(body, "#[allow(unused_imports)]\nuse crate::common;")


def uses_common(body: list[Token]) -> bool:
    """An inner module gets an import of its own."""
    return any("common" in words(item.tokens) for item in split_items(body) if item.kind != "mod")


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


def hoist_extern_crates(library: list[Token], solution: list[Token]) -> list[str]:
    """Copies `extern crate` lines for the top level, as only there do they reach every module."""
    declared = {item.header[-1] for item in split_items(solution) if item.kind == "crate"}
    lines = []
    for item in list(split_items(library)):
        if item.kind == "crate" and item.name != "self":
            if item.header[-1] not in declared:
                lines.append(" ".join(render(item.tokens).split()))
            for token in item.tokens:
                # Only the root may have this attribute.
                if compact([token]) == "[macro_use]":
                    del library[library.index(token) - 1 : library.index(token) + 1]
    return lines
