"""Turns a binary crate and the `common` library into one Rust file."""

from pathlib import Path

from project.workspace import Crate

from .layout import braced, indent_with_tabs, remove_comments, space_items
from .macros import adapt_macros
from .modules import read_module
from .paths import adapt_library, adapt_solution, hoist_extern_crates
from .prune import prune
from .tokens import Token, render, tokenize
from .unsupported import refuse_code, refuse_manifest

INTRODUCTION = "// The solution ends here. The rest is library code from `common`."


def bundle(crate: Crate, crates: dict[str, Crate], whole: bool = False) -> bytes:
    """With `whole`, the library keeps even what the solution cannot reach."""
    common = crates.get("common")
    refuse_manifest(crate, common)
    solution = read_crate(Path(crate.binary()["src_path"]))
    library = read_library(common) if common and crate.dependencies else tokenize("")
    if not whole:
        prune(library, solution)
    refuse_code(solution + library)
    if not render(library):
        return (render(solution).rstrip() + "\n").encode()

    body = library[-2].inside
    space_items(body)
    adapt_solution(solution)
    adapt_macros(body, solution)
    adapt_library(body)
    indent_with_tabs(library)
    ending = [INTRODUCTION, *hoist_extern_crates(body, solution), render(library)]
    return (render(solution).rstrip() + "\n\n" + "\n".join(ending) + "\n").encode()


def read_crate(root: Path) -> list[Token]:
    return read_module(root, root.parent)


def read_library(common: Crate) -> list[Token]:
    refuse_manifest(common, None)
    library = tokenize("#[allow(unused)]\nmod common")
    library.insert(-1, braced(read_crate(common.sources("lib")[0]), ""))
    remove_comments(library)
    return library
