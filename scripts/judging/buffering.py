"""Reads a solution's code for the two ways in which a buffered output goes wrong."""

import re
from itertools import takewhile
from pathlib import Path

from bundler import read_crate
from bundler.imports import imports_in
from bundler.tokens import Token, compact, macros_defined, text_at, walk, words
from project.console import Failure
from project.workspace import Crate

STATUS_ZERO = re.compile(r"\(0_?(i32)?,?\)")


def exit_that_loses_output(crate: Crate) -> list[str]:
    """`process::exit` runs no destructor, so nothing sends the text that a writer still holds."""
    code = code_of(crate)
    if "process" not in words(code) or words(code) & {"flush", "drop"}:
        return []
    if keeps_writer_in_let(code) or uses_run(code):
        for tokens, index in walk(code):
            is_exit = tokens[index].text == "exit" and text_at(tokens, index - 1) != "."
            if is_exit and STATUS_ZERO.fullmatch(compact(tokens[index + 1 : index + 2])):
                fault = "`exit(0)` loses the output that is still in the buffer"
                return [f"{tokens[index].place}: {fault}; flush first, or return from `main`"]
    return []


def prints_in_two_ways(crate: Crate) -> bool:
    code = code_of(crate)
    # A `println!` that the solution defines or imports may write to the buffer itself.
    direct = {"print", "println"} - macros_defined(code) - {one.name for one in imports_in(code)}
    calls = {tokens[at].text for tokens, at in walk(code) if text_at(tokens, at + 1) in ("!", "(")}
    has_buffer = "BufWriter" in words(code) or uses_run(code)
    return has_buffer and bool(calls & direct and calls & {"write", "writeln", "write_all"})


def code_of(crate: Crate) -> list[Token]:
    """judge.py also runs code that the bundler cannot read. Such code gets no hint."""
    try:
        return read_crate(Path(crate.binary()["src_path"]))
    except Failure:
        return []


def keeps_writer_in_let(code: list[Token]) -> bool:
    """A writer in a `thread_local!` is left alone, because real solutions keep one there."""
    for index, token in enumerate(code):
        if token.text == "let":
            statement = takewhile(lambda part: part.text != ";", code[index:])
            if "BufWriter" in words(list(statement)):
                return True
        elif text_at(code, index - 2) != "thread_local" and keeps_writer_in_let(token.inside):
            return True
    return False


def uses_run(code: list[Token]) -> bool:
    imports = [entry.path for entry in imports_in(code)]
    runs = [(tokens, at) for tokens, at in walk(code) if tokens[at].text == "run"]
    by_path = any(compact(tokens[at - 2 : at]) == "common::" for tokens, at in runs)
    if by_path or ["common", "run"] in imports:
        return True
    # A glob brings in the library's `run`, unless the solution has its own.
    before = {text_at(tokens, at - 1) for tokens, at in runs} - {".", "::"}
    return ["common", "*"] in imports and bool(before) and not before & {"fn", "let", "mut"}
