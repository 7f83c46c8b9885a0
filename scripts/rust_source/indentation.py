"""Reads and changes the indentation of tokens."""

import re
from itertools import groupby

from .tokens import OUTER_DOC, Token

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
