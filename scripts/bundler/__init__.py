"""Turns a binary crate and the `common` library into one Rust file."""

from __future__ import annotations

from project.workspace import Crate

from .macros import adapt_macros
from .modules import braced, read_module
from .paths import adapt_library, adapt_solution
from .strip import indent_with_tabs, remove_comments
from .tokens import Token, render
from .unsupported import refuse_code, refuse_manifest


def bundle(crate: Crate, crates: dict[str, Crate]) -> bytes:
    common = crates.get("common")
    refuse_manifest(crate, common)
    solution = read_crate(crate, "bin")
    library = []
    if common and crate.dependencies:
        refuse_manifest(common, None)
        library = read_crate(common, "lib")
    refuse_code(solution + library)

    ending = ""
    if library:
        adapt_solution(solution)
        adapt_macros(library, solution)
        adapt_library(library)
        module = [braced(library, [])]
        remove_comments(module)
        ending = f"\n#[allow(unused)]\nmod common{render(module)}\n"
    return (render(solution).rstrip() + "\n" + ending).encode()


def read_crate(crate: Crate, kind: str) -> list[Token]:
    root = crate.sources(kind)[0]
    tokens = read_module(root, root.parent)
    indent_with_tabs(tokens)
    return tokens
