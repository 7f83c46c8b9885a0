"""Lists the code that rustc generates for a file, in a form that unused code does not change."""

from __future__ import annotations

import re
from pathlib import Path

from project.toolchain import compile_rust

# These ask for LLVM code in which nothing is optimised or inlined.
# `globaldce` drops the statics that nothing uses, and the functions that only they refer to.
LISTING_FLAGS = (
    "--emit=llvm-ir -Ccodegen-units=1 -Cdebug-assertions=off "
    "-Cno-prepopulate-passes -Cpasses=globaldce"
).split()
SYMBOL = r'[@%](?:"[^"]*"|[-\w$.]+)'
# A constant, a static or a type takes one line. A function ends with a `}` at the start of a line.
DEFINITION = re.compile(rf"^(?:define .*?)?({SYMBOL})(?: = .*|\((?s:.*?)\n\}})", re.MULTILINE)
# The noise is comments, and the numbers of metadata and attributes. A text may look like either.
PART = re.compile(rf'{SYMBOL}|"[^"]*"|(?P<noise>\s*;.*|[!#]\d+)')
FILE_NAME = re.compile(r'c"Main\.rs(\\00)?"')


def generated_code(source: bytes, edition: str, scratch: Path) -> list[str]:
    """Each function, constant, static and type, under this machine's `cfg`."""
    listing = compile_rust(source, edition, scratch, LISTING_FLAGS).path.read_text("utf-8")
    definitions = {match[1]: match[0] for match in DEFINITION.finditer(listing)}
    blank_out_places(definitions)
    numbers = numbered_by_first_use(definitions)

    def plain(part: re.Match[str]) -> str:
        if part[0] in definitions:
            return f"@{numbers.get(part[0])}"
        return "" if part["noise"] else part[0]

    return sorted(PART.sub(plain, text) for text in definitions.values() if text)


def blank_out_places(definitions: dict[str, str]) -> None:
    """A constant that points to the file's name holds a panic's line, which pruning moves."""
    file_names = {symbol for symbol, text in definitions.items() if FILE_NAME.search(text)}
    for symbol, text in definitions.items():
        if not text.startswith("define") and file_names & set(re.findall(SYMBOL, text)[1:]):
            definitions[symbol] = ""


def numbered_by_first_use(definitions: dict[str, str]) -> dict[str, int]:
    """Pruning changes symbols, so each gets a number that still shows which code uses which."""
    numbers, queue = {"@main": 0}, ["@main"]
    for user in queue:
        for symbol in re.findall(SYMBOL, definitions.get(user, "")):
            if symbol in definitions and symbol not in numbers:
                numbers[symbol] = len(numbers)
                queue.append(symbol)
    return numbers
