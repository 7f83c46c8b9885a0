"""Sets the white space and comments between tokens. A literal is a token, so it never changes."""

import re
from itertools import groupby

from .items import split_items
from .tokens import INNER_DOC, OUTER_DOC, Token, is_macro_input, render, text_at, tokenize

INDENT = "    "


def braced(file: list[Token], margin: str) -> Token:
    """Turns a file into the indented body of a module whose first line starts at `margin`."""
    closer = Token("}", file[-1].before)
    while closer.before and closer.before[-1].isspace():
        closer.before.pop()
    body = [*file[:-1], closer]
    if body[0].before and body[0].before[0].isspace():
        body[0].before[0] = body[0].before[0].rpartition("\n")[2]
    if body[0] is not closer or closer.before:
        body[0].before.insert(0, "\n")
    indent(body, margin + INDENT)
    # The last line may be a comment with no line break of its own.
    closer.before.append("\n" + margin)
    return Token("{", [" "], body)


def indent(tokens: list[Token], margin: str) -> None:
    for token in tokens:
        indent(token.inside, margin)
        pieces = []
        for is_space, run in groupby(filter(None, token.before), str.isspace):
            parts = list(run)
            pieces += ["".join(parts)] if is_space else parts
        # A doc comment is not indented, because a macro can read it as a string.
        token.before = [
            piece if OUTER_DOC.match(piece) else re.sub(r"\n(?![ \t]*\n)", "\n" + margin, piece)
            for piece in pieces
        ]


def margin_at(tokens: list[Token], index: int) -> str:
    """The indentation of the line that a token stands on."""
    for token in reversed(tokens[: index + 1]):
        for piece in reversed(token.before):
            if piece.isspace() and "\n" in piece:
                return piece.rpartition("\n")[2]
    return ""


def append(module: list[Token], item: str) -> None:
    """Adds an item at the end of a module, as nothing may come before inner attributes."""
    tokens = tokenize("\n\n" + item)[:-1]
    indent(tokens, margin_at(module, len(module) - 1) + INDENT)
    # A comment at the end stays with the code that it follows.
    *comments, space = module[-1].before or [""]
    if space.isspace():
        tokens[0].before[:0], module[-1].before = comments, [space]
    module[-1:-1] = tokens


def insert_after(module: list[Token], item: list[Token], new_item: str) -> None:
    tokens = tokenize("\n\n" + new_item)[:-1]
    indent(tokens, margin_at(module, module.index(item[0])))
    end = module.index(item[-1]) + 1
    module[end:end] = tokens


def split_off_header(file: list[Token]) -> tuple[str, str]:
    """The text of the `#![...]` and `//!` lines, which must stay at the top, and the rest."""
    start = 0
    while text_at(file, start) == "#" and text_at(file, start + 1) == "!":
        start += 3
    comments = file[start].before
    ends = [index + 1 for index, piece in enumerate(comments) if INNER_DOC.match(piece)]
    header = render(file[:start]) + "".join(comments[: max(ends, default=0)])
    return header, render(file).removeprefix(header).lstrip("\n")


def remove_comments(tokens: list[Token], in_macro_input: bool = False) -> None:
    for index, token in enumerate(tokens):
        remove_comments(token.inside, in_macro_input or is_macro_input(tokens, index))
        if not (in_macro_input and any(map(OUTER_DOC.match, token.before))):
            token.before = bare_spacing(token.before)


def bare_spacing(trivia: list[str]) -> list[str]:
    """Keeps at most one blank line and the indentation. Within a line, it keeps one space."""
    breaks = [piece for piece in trivia if piece.isspace() and "\n" in piece]
    if not breaks:
        return [" "] if trivia else []
    return ["\n" * min(2, breaks[0].count("\n")) + breaks[-1].rpartition("\n")[2]]


def indent_with_tabs(tokens: list[Token]) -> None:
    """With spaces, the indentation would be a third of the library's size."""
    for token in tokens:
        indent_with_tabs(token.inside)
        token.before = [
            piece.replace(INDENT, "\t") if piece.isspace() else piece for piece in token.before
        ]


def space_items(body: list[Token]) -> None:
    """Puts one blank line between items, but none within a run of `use` lines."""
    previous = None
    for item in split_items(body):
        first = item.tokens[0]
        if "\n" in "".join(first.before):
            is_close = previous is None or previous == item.kind == "use"
            first.before = [("\n" if is_close else "\n\n") + margin_at([first], 0)]
        if item.kind in ("mod", "impl", "trait"):
            space_items(item.body)
        previous = item.kind
