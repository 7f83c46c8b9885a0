"""Builds the Rust file with the pruned library if rustc confirms it, or else with the whole one.

Pruning follows names, so it can miss an item that works without being named, such as a `Drop`. The
file may still compile, but rustc then generates other code for it. So this compares that code.
"""

from pathlib import Path

from bundler import LIBRARY_START, bundle
from project.console import Failure, tell
from project.toolchain import CompileError, Program, compile_rust
from project.workspace import Crate

from .generated_code import generated_code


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
        expected = generated_code(whole, crate.edition, scratch)
    except Failure:
        tell(
            f"note: {crate.name}.rs could not be compared with a file that holds all of `common`, "
            "because that file does not build"
        )
        return program
    if expected and expected == generated_code(pruned, crate.edition, scratch):
        return program
    return fall_back(crate, whole, scratch, "may behave differently")


def fall_back(crate: Crate, whole: bytes, scratch: Path, fault: str) -> Program:
    program = compile_rust(whole, crate.edition, scratch)
    tell(f"note: {crate.name}.rs holds all of `common`, because a shorter file {fault}")
    return program
