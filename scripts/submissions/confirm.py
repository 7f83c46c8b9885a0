"""Has rustc confirm the pruned library, and falls back on the whole one if it does not.

Pruning follows names, so it can miss an item that works without being named, such as a `Drop`. The
file may still compile, but rustc then generates other functions for it. So this compares the names
and the number of the generated functions, under this machine's `cfg`. It cannot compare constants.
"""

import re
from pathlib import Path
from typing import NamedTuple

from bundler import LIBRARY_START, bundle
from project.console import Failure, tell
from project.toolchain import CompileError, Program, compile_rust
from project.workspace import Crate

# These ask for LLVM code in which nothing is optimised or inlined, so every function is listed.
# `globaldce` drops the functions that only an unused static refers to.
LISTING_FLAGS = (
    "--emit=llvm-ir -Ccodegen-units=1 -Cdebug-assertions=off "
    "-Cno-prepopulate-passes -Cpasses=globaldce"
).split()
# rustc puts a function's readable name in a comment above its definition.
FUNCTION_NAME = re.compile(rb"^; (?!Function Attrs)(.*)\n(?:; Function Attrs.*\n)?define ", re.M)
DEFINITION = re.compile(rb"^define ", re.M)
# With v0 symbols, the default from Rust 1.97, rustc leaves out the comment for a very long name.
# Pruning moves that limit, so names longer than this are counted but not compared.
MAX_NAME_BYTES = 300


class Functions(NamedTuple):
    """What rustc generates. A generic function comes once for each type that it is used with."""

    names: list[bytes]
    total: int


def compile_bundle(crate: Crate, crates: dict[str, Crate], scratch: Path) -> Program:
    """If neither file compiles, the user sees the errors of the pruned one."""
    pruned = bundle(crate, crates)
    try:
        program = compile_rust(pruned, crate.edition, scratch)
    except CompileError as complaint:
        try:
            return fall_back(crate, bundle(crate, crates, whole=True), scratch, "does not compile")
        except Failure:
            raise complaint from None
    if LIBRARY_START.encode() not in pruned:
        # It compiles without any library, so it uses none.
        return program
    try:
        whole = bundle(crate, crates, whole=True)
        expected = functions(whole, crate.edition, scratch)
    except Failure:
        tell(
            f"note: {crate.name}.rs could not be compared with a file that holds all of `common`, "
            "because that file does not build"
        )
        return program
    if expected.names and expected == functions(pruned, crate.edition, scratch):
        return program
    return fall_back(crate, whole, scratch, "may behave differently")


def fall_back(crate: Crate, whole: bytes, scratch: Path, fault: str) -> Program:
    program = compile_rust(whole, crate.edition, scratch)
    tell(f"note: {crate.name}.rs holds all of `common`, because a shorter file {fault}")
    return program


def functions(source: bytes, edition: str, scratch: Path) -> Functions:
    listing = compile_rust(source, edition, scratch, LISTING_FLAGS).path.read_bytes()
    names = [name for name in FUNCTION_NAME.findall(listing) if len(name) <= MAX_NAME_BYTES]
    return Functions(sorted(names), len(DEFINITION.findall(listing)))
