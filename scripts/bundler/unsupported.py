"""Refuses code that would fail or mean something else in a single file, and says why."""

from __future__ import annotations

from project.console import Failure
from project.workspace import Crate
from rust_source.tokens import Token, compact, macros_defined, refuse, sets, text_at, walk

REFUSED_MACROS = {
    **dict.fromkeys(["include", "include_str", "include_bytes"], "the judge has no other files"),
    "env": "the judge has another environment",
}


def refuse_manifest(crate: Crate, library: Crate | None) -> None:
    """`library` is the one dependency allowed."""
    if crate.sources("custom-build"):
        raise Failure(f"{crate.name} has a build script, which is not supported: remove build.rs")
    if crate.sources("bin") and crate.sources("lib"):
        raise Failure(
            f"{crate.name} has both a binary and a lib.rs, which is not supported: "
            "keep solutions in crates of their own, and shared code in `common`"
        )
    for dependency in crate.dependencies:
        if not library or dependency.get("path") != str(library.folder) or dependency["rename"]:
            name = dependency["rename"] or dependency["name"]
            raise Failure(
                f"{crate.name} depends on `{name}`, which is not supported: "
                "only the workspace's `common` can be bundled"
            )


def refuse_code(code: list[Token]) -> None:
    own_macros = macros_defined(code)
    for tokens, index in walk(code):
        token, after = tokens[index], text_at(tokens, index + 1)
        if token.text in REFUSED_MACROS and after == "!" and token.text not in own_macros:
            cure = f"write the text in the code, as {REFUSED_MACROS[token.text]}"
            refuse(token, f"{token.text}!", cure)
        if token.text in ("cfg", "cfg_attr") and after in ("(", "!"):
            if sets(tokens[index + 1 + (after == "!")], "feature"):
                refuse(token, "cfg(feature)", "remove it, as the judge sets no cargo features")
        if token.text == "extern" and compact(tokens[index + 1 : index + 3]) == "cratecommon":
            refuse(token, "`extern crate common`", "import with `use common::...`")
