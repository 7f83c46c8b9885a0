"""Sets the white space and comments between tokens. A literal is a token, so it never changes."""

from rust_source.indentation import INDENT, indent, margin_at
from rust_source.items import split_items
from rust_source.tokens import (
    INNER_DOC,
    OUTER_DOC,
    Token,
    is_macro_input,
    render,
    text_at,
    tokenize,
)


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
