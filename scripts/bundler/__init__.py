"""Turns a binary crate and the `common` library into one Rust file.

rust_source/ reads both as trees of tokens, and then these passes run in this order:

    prune/          drops the library code that the solution cannot reach; a newcomer may skip it
    unsupported.py  refuses what would not work in one file
    macro_order.py  chooses which crate comes first, so that their macros stay apart
    exports.py      makes each exported macro a member of `common`
    paths.py        keeps each path's meaning once `common` is a module

layout.py sets the comments and white space, at several points along the way.
"""

from pathlib import Path

from project.workspace import Crate
from rust_source.indentation import braced
from rust_source.modules import read_crate
from rust_source.tokens import Token, render, tokenize

from .exports import export_macros, restrict_reexports
from .layout import indent_with_tabs, remove_comments, space_items, split_off_header
from .macro_order import shares_a_macro
from .paths import adapt_library, adapt_solution, hoist_extern_crates
from .prune import prune
from .unsupported import refuse_code, refuse_manifest

LIBRARY_START = "#[allow(unused)]\nmod common"
LIBRARY_LAST = "// The solution ends here. The rest is library code from `common`."
LIBRARY_FIRST = (
    "// Library code from `common` comes first, so the solution's macros cannot change it."
)
SOLUTION_LAST = "// The solution starts here."
# In one file, the library's macros count as the solution's own. This lint can then be an error
# where cargo's build has at most a warning, and it can be turned off only for the whole file.
ALLOW_SEMICOLONS = "#![allow(semicolon_in_expressions_from_macros)]\n"


def bundle(crate: Crate, crates: dict[str, Crate], whole: bool = False) -> bytes:
    """With `whole`, the library keeps even what the solution cannot reach."""
    common = crates.get("common")
    refuse_manifest(crate, common)
    solution = read_crate(Path(crate.binary()["src_path"]))
    library = read_library(common) if common and crate.dependencies else tokenize("")
    if not whole:
        prune(library, solution)
    refuse_code(solution + library)
    text = join(crate, solution, library) if render(library) else render(solution)
    return (text.rstrip() + "\n").encode()


def join(crate: Crate, solution: list[Token], library: list[Token]) -> str:
    body = library[-2].inside
    library_goes_first = shares_a_macro(body, solution)
    has_exports = export_macros(body, solution, crate)
    space_items(body)
    adapt_solution(solution)
    adapt_library(body)
    if has_exports:
        restrict_reexports(body)
        restrict_reexports(solution)
    indent_with_tabs(library)
    library_text = "\n".join([*hoist_extern_crates(body, solution), render(library)])
    top = ALLOW_SEMICOLONS if has_exports else ""
    if not library_goes_first:
        return f"{top}{render(solution).rstrip()}\n\n{LIBRARY_LAST}\n{library_text}"
    header, rest = split_off_header(solution)
    parts = [header, f"{LIBRARY_FIRST}\n{library_text}", f"{SOLUTION_LAST}\n{rest}"]
    return top + "\n\n".join(filter(None, parts))


def read_library(common: Crate) -> list[Token]:
    refuse_manifest(common, None)
    library = tokenize(LIBRARY_START)
    library.insert(-1, braced(read_crate(common.sources("lib")[0]), ""))
    remove_comments(library)
    return library
