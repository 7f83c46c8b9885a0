"""Chooses whose errors the user sees when the Rust file to paste does not compile.

Its errors point into a Main.rs that the user does not have. So they are shown only if cargo's build
of the user's own files does not show the same fault.
"""

from pathlib import Path
from typing import Any

from bundler import bundle
from project.cargo import CargoError
from project.console import Failure
from project.toolchain import CompileError, Program
from project.workspace import Crate

from .rust_file import compile_bundle

MAIN_RS = "below, Main.rs means the pasted file"
ONLY_THE_PASTE = "and only the pasted file fails"


def compile_or_explain(crate: Crate, crates: dict[str, Crate], scratch: Path) -> Program:
    try:
        return compile_bundle(crate, crates, scratch)
    except CompileError as complaint:
        headline, _, errors = str(complaint).partition("\n")
        try:
            crate.build()
        except CargoError as failure:
            is_hidden = errors and any(is_in_pruned_code(one, errors) for one in failure.errors)
            raise Failure(f"{headline}; {MAIN_RS}\n{errors}" if is_hidden else headline) from None
        # The file may lack a part of `common` that cannot be pasted. If so, this names that part.
        bundle(crate, crates, whole=True)
        raise Failure(f"cargo's build compiles, {ONLY_THE_PASTE}; {MAIN_RS}\n{complaint}") from None


def is_in_pruned_code(cargo_error: dict[str, Any], pasted_errors: str) -> bool:
    """Whether cargo stopped in `common`, at code that the pasted file's errors do not quote."""
    lines = [line for span in cargo_error["message"]["spans"] for line in span["text"][:1]]
    # The rest of a line may be a comment, which the pasted file leaves out.
    starts = [line["text"][: line["highlight_end"] - 1].strip() for line in lines]
    is_in_common = "bin" not in cargo_error["target"]["kind"]
    return is_in_common and bool(starts) and not any(start in pasted_errors for start in starts)
