"""Leaves out what the solution cannot reach in the library.

Names are followed through the tokens, so code under a `cfg` counts whether or not it is on here.
A name alone would be too little: every `.len()` would keep the `len` of every type. So each piece
also has the set of names that it sees, in itself or in any piece that it calls for, and it can
only call for the items of a module that it sees, and for the members of a type that it sees.
"""

from __future__ import annotations

from itertools import product

from .imports import narrow
from .items import split_items
from .mentions import mentions
from .pieces import Library, Piece
from .tokens import Token, macros_defined, text_at, walk


def prune(library: list[Token], solution: list[Token]) -> None:
    """`library` is a file that holds `mod common`. It may end up empty."""
    macros = macro_names(solution + library)
    root = Piece(Token(""), (), mentions(solution, macros))
    pieces = list(Library(library, macros).pieces()) if "common" in root.mentions else []
    sweep(library, {piece.last_token for piece in reachable(root, pieces)})


def macro_names(code: list[Token]) -> set[str]:
    aliases = {text_at(tokens, at + 1) for tokens, at in walk(code) if tokens[at].text == "as"}
    return macros_defined(code) | aliases


def reachable(root: Piece, pieces: list[Piece]) -> set[Piece]:
    sees = {piece: piece.mentions | set(piece.module) for piece in [root, *pieces]}
    kept, known = {root}, -1
    # These sets only grow, so the work is done when a round adds to none.
    while known < (size := sum(1 + len(piece.mentions) + len(sees[piece]) for piece in kept)):
        known, modules = size, {name for piece in kept for name in piece.module}
        for user, piece in product(kept, pieces):
            if calls_for(user, sees[user], piece):
                sees[user] |= sees[piece]
                if piece.is_macro:
                    # Its body is read as if it stood at the call.
                    user.mentions |= piece.mentions
                if piece.glob_of is None or piece.glob_of in modules:
                    kept.add(piece)
    return kept


def calls_for(user: Piece, seen: set[str], piece: Piece) -> bool:
    if piece.cues and piece.cues.isdisjoint(user.mentions):
        return False
    if piece.is_private and user.module[: len(piece.module)] != piece.module:
        return False
    return any(names <= seen for names in piece.needs)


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
