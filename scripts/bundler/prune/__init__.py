"""Leaves out the parts of the library that the solution cannot reach.

Pruning follows names through the tokens, and knows no types. So code under a `cfg` counts whether
or not it is on here, and an item stays if there is any doubt. It takes these steps:

    standard.py     marks the names that come from the standard library
    solution.py     finds the names in the solution that can be the library's
    pieces.py       cuts the library into pieces
    reachable.py    follows the names from the solution to the pieces
"""

from rust_source.imports import branches
from rust_source.items import split_items
from rust_source.tokens import Token, macro_names

from .library import Library
from .pieces import NEVER, Piece, pieces_of
from .reachable import reachable
from .solution import solution_mentions
from .standard import StandardNames


def prune(library: list[Token], solution: list[Token]) -> None:
    """`library` is a file that holds `mod common`. It may end up empty."""
    macros = macro_names(solution + library)
    standard = StandardNames(solution + library, macros)
    standard.mark_module(solution)
    standard.mark_module(library)
    contents = Library(library, macros)
    root = Piece(Token(""), (), solution_mentions(solution, contents), NEVER)
    pieces = list(pieces_of(contents)) if "common" in root.mentions else []
    sweep(library, {piece.last_token for piece in reachable(root, pieces)})


def sweep(body: list[Token], kept: set[Token]) -> bool:
    """Removes the items that are not kept, and tells whether any is left."""
    left = []
    for item in split_items(body):
        if item.kind == "use":
            stays = narrow(item.code[1:-1], kept)
        else:
            stays = (item.is_divisible and sweep(item.body, kept)) or item.code[-1] in kept
        if stays or item.kind == "#!":
            left.append(item)
    body[:-1] = [token for item in left for token in item.tokens]
    return any(item.kind != "#!" for item in left)


def narrow(tree: list[Token], kept: set[Token]) -> bool:
    """Drops each name whose last token is not in `kept`, and tells whether any is left."""
    group = tree[-1]
    if group.text != "{":
        return group in kept
    every = branches(group)
    left = [branch for branch in every if narrow(branch, kept)]
    if left != every:
        group.inside = []
        for branch in left:
            branch[0].before = [" "] if group.inside else []
            group.inside += [*branch, Token(",")]
        group.inside[-1:] = [Token("}")]
    return bool(left)
