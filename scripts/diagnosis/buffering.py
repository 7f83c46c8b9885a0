"""Reads a solution's code for the two ways in which a buffered output goes wrong."""

import re
from pathlib import Path

from project.console import Failure, tell
from project.workspace import Crate
from rust_source.imports import imports_in
from rust_source.modules import read_crate
from rust_source.tokens import Token, compact, macros_defined, text_at, walk

from .exits import Exit, exits_in


def warn_of_exits(crate: Crate) -> None:
    """Warns of each exit that may lose output, as the judge's tests may reach any of them."""
    if exits := [call for call in exits_beside_a_buffer(crate) if not call.follows_a_flush]:
        tell(f"warning: {describe_exits(exits)}")


def exits_beside_a_buffer(crate: Crate) -> list[Exit]:
    code = code_of(crate)
    return list(exits_in(code)) if has_buffered_output(code) else []


def describe_exits(exits: list[Exit]) -> str:
    places = ", ".join(dict.fromkeys(call.place for call in exits))
    # `process::exit` runs no destructor, so nothing sends the text that a writer still holds.
    effect = "`exit(0)` drops any text that is still in the buffer"
    return f"{places}: {effect}; flush first, or return from `main`"


def prints_in_two_ways(crate: Crate) -> bool:
    code = code_of(crate)
    # A `println!` that the solution defines or imports may write to the buffer itself.
    direct = {"print", "println"} - macros_defined(code) - {one.name for one in imports_in(code)}
    calls = {tokens[at].text for tokens, at in walk(code) if text_at(tokens, at + 1) in ("!", "(")}
    uses_both = calls & direct and calls & {"write", "writeln", "write_all"}
    return bool(uses_both) and has_buffered_output(code)


def code_of(crate: Crate) -> list[Token]:
    try:
        return read_crate(Path(crate.binary()["src_path"]))
    except Failure:
        # judge.py also runs code that the bundler cannot read. Such code gets no hint.
        return []


def has_buffered_output(code: list[Token]) -> bool:
    imports_run = any(entry.path == ["common", "run"] for entry in imports_in(code))
    return imports_run or bool(re.search(r"BufWriter[:<]|common::run\(", compact(code)))
