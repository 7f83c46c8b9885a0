"""Chooses between the pruned library and the whole one, by asking rustc.

Pruning follows names, so it can drop an item that works unnamed, such as a `Drop` or a method that
hides another. The file may still compile, but rustc then generates other functions for it.
"""

import re
from pathlib import Path

from bundler import INTRODUCTION, bundle
from project.console import Failure, tell
from project.toolchain import CompileError, Program, compile_rust
from project.workspace import Crate

# Unoptimised LLVM code, with nothing inlined. `globaldce` drops what only an unused static reaches.
LISTING_FLAGS = (
    "--emit=llvm-ir -Ccodegen-units=1 -Cdebug-assertions=off "
    "-Cno-prepopulate-passes -Cpasses=globaldce"
).split()
# rustc puts a function's readable name in a comment above its definition.
FUNCTION_NAME = re.compile(rb"^; (?!Function Attrs)(.*)\n(?:; Function Attrs.*\n)?define ", re.M)


def compile_bundle(crate: Crate, crates: dict[str, Crate], scratch: Path) -> Program:
    """If neither file compiles, the complaint about the pruned one stands."""
    pruned = bundle(crate, crates)
    try:
        program = compile_rust(pruned, crate.edition, scratch)
    except CompileError as complaint:
        try:
            return fall_back(crate, bundle(crate, crates, whole=True), scratch, "does not compile")
        except Failure:
            raise complaint from None
    if INTRODUCTION.encode() not in pruned:
        # It compiles without any library, so it uses none.
        return program
    try:
        whole = bundle(crate, crates, whole=True)
        expected = functions(whole, crate.edition, scratch)
    except Failure:
        tell(f"note: {crate.name}.rs could not be compared with all of `common`, which won't build")
        return program
    if expected and expected == functions(pruned, crate.edition, scratch):
        return program
    return fall_back(crate, whole, scratch, "may behave differently")


def fall_back(crate: Crate, whole: bytes, scratch: Path, fault: str) -> Program:
    program = compile_rust(whole, crate.edition, scratch)
    tell(f"note: {crate.name}.rs holds all of `common`, as less {fault}")
    return program


def functions(source: bytes, edition: str, scratch: Path) -> list[bytes]:
    """A generic function's name comes once for each type that it is used with."""
    listing = compile_rust(source, edition, scratch, LISTING_FLAGS).path
    return sorted(FUNCTION_NAME.findall(listing.read_bytes()))
