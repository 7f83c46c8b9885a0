"""Refuses, by name, what would fail or mean something else in a single file."""

from __future__ import annotations

import re
from typing import NoReturn

from project.console import Failure
from project.workspace import Crate

from .imports import imports_in
from .tokens import Token, compact, macros_defined, text_at, walk

REFUSED_MACROS = {
    **dict.fromkeys(["include", "include_str", "include_bytes"], "the judge has no other files"),
    **dict.fromkeys(["env", "option_env"], "the judge has another environment"),
    **dict.fromkeys(["file", "line", "column", "module_path"], "bundling changes its value"),
}
TYPE_NAME = re.compile(r"\b(std|core)::any::type_name(_of_val)?$")


def refuse(token: Token, what: str, reason: str) -> NoReturn:
    raise Failure(f"{token.place}: {what} is not supported: {reason}")


def refuse_manifest(crate: Crate, library: Crate | None) -> None:
    """`library` is the one dependency allowed."""
    if crate.sources("custom-build"):
        raise Failure(f"{crate.name} has a build script (build.rs), which is not supported")
    if crate.sources("bin") and len(crate.sources("bin") + crate.sources("lib")) > 1:
        raise Failure(f"{crate.name} has a lib.rs or a second binary, which is not supported")
    for dependency in crate.dependencies:
        if not library or dependency.get("path") != str(library.folder) or dependency["rename"]:
            name = dependency["rename"] or dependency["name"]
            raise Failure(
                f"{crate.name} depends on `{name}`, which is not supported: "
                "only the workspace's `common` can be bundled"
            )


def refuse_path_attributes(file: list[Token]) -> None:
    for tokens, index in walk(file):
        is_attribute = tokens[index].text == "#" and text_at(tokens, index + 1) == "["
        if is_attribute and sets(tokens[index + 1], "path"):
            refuse(tokens[index], "#[path]", "name the file after its module")


def refuse_code(solution: list[Token], library: list[Token]) -> None:
    refuse_type_name(solution)
    refuse_type_name(library)
    code = solution + library
    own_macros = macros_defined(code)
    for tokens, index in walk(code):
        token, after = tokens[index], text_at(tokens, index + 1)
        if token.text in REFUSED_MACROS and after == "!" and token.text not in own_macros:
            refuse(token, f"{token.text}!", REFUSED_MACROS[token.text])
        if token.text in ("cfg", "cfg_attr") and after in ("(", "!"):
            if sets(tokens[index + 1 + (after == "!")], "feature"):
                refuse(token, "cfg(feature)", "the judge sets no cargo features")
        if token.text == "extern" and compact(tokens[index + 1 : index + 3]) == "cratecommon":
            refuse(token, "`extern crate common`", "import with `use common::...`")


def refuse_type_name(code: list[Token]) -> None:
    """Only the standard library's, whether it is imported or named by a path."""
    imports = list(imports_in(code))
    uses = [(entry.last_token, entry.path) for entry in imports]
    for tokens, index in walk(code):
        before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
        # Not a variable, a method call or a definition.
        is_function = before == "::" or (after in ("::", "(") and before not in (".", "fn"))
        if tokens[index].text.startswith("type_name") and is_function:
            uses.append((tokens[index], path_ending_at(tokens, index)))
    for token, path in uses:
        readings = [path]
        readings += [entry.path + path[1:] for entry in imports if entry.name == path[0]]
        readings += [entry.path[:-1] + path for entry in imports if entry.name == "*"]
        if any(TYPE_NAME.search("::".join(reading)) for reading in readings):
            refuse(token, "type_name", "bundling changes its value")


def path_ending_at(tokens: list[Token], index: int) -> list[str]:
    start = path_ending_at(tokens, index - 2) if text_at(tokens, index - 1) == "::" else []
    return [*start, text_at(tokens, index)]


def sets(group: Token, key: str) -> bool:
    """Whether `key =` stands anywhere in the group."""
    return any(
        tokens[index].text == key and text_at(tokens, index + 1) == "="
        for tokens, index in walk(group.inside)
    )
