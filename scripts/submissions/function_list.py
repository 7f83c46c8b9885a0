"""Lists the functions that rustc generates for a file, under this machine's `cfg`."""

import re
from pathlib import Path
from typing import NamedTuple

from project.toolchain import compile_rust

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


def functions(source: bytes, edition: str, scratch: Path) -> Functions:
    listing = compile_rust(source, edition, scratch, LISTING_FLAGS).path.read_bytes()
    names = [name for name in FUNCTION_NAME.findall(listing) if len(name) <= MAX_NAME_BYTES]
    return Functions(sorted(names), len(DEFINITION.findall(listing)))
