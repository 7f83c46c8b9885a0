"""Leaves out what the solution cannot reach in the library.

Names are followed through the tokens, so code under a `cfg` counts whether or not it is on here.
A name alone would be too little, as every `.len()` would keep the `len` of every type. So code
must also see the module or type that it calls on, in itself or in anything that it calls for:

    mod stack { pub struct Stack; impl Stack { pub fn len(&self) -> usize { 0 } } }
    mod queue { pub struct Queue; impl Queue { pub fn len(&self) -> usize { 0 } } }
    pub fn empty() -> stack::Stack { stack::Stack }

The solution `common::empty().len()` calls for `empty`, and so comes to see `stack` and `Stack`.
Now its `.len` calls for Stack's `len`. It never sees `Queue`, so all of `queue` goes.
"""

from collections import defaultdict
from functools import cache
from itertools import product

from .imports import narrow
from .items import split_items
from .pieces import NEVER, NO_CUE, Library, Module, Piece
from .tokens import Token, macros_defined, text_at, walk


def prune(library: list[Token], solution: list[Token]) -> None:
    """`library` is a file that holds `mod common`. It may end up empty."""
    contents = Library(library, macro_names(solution + library))
    root = Piece(Token(""), (), contents.mentions(solution), NEVER)
    pieces = list(contents.pieces()) if "common" in root.mentions else []
    sweep(library, {piece.last_token for piece in reachable(root, pieces)})


def macro_names(code: list[Token]) -> set[str]:
    aliases = {text_at(tokens, at + 1) for tokens, at in walk(code) if tokens[at].text == "as"}
    return macros_defined(code) | aliases


def reachable(root: Piece, pieces: list[Piece]) -> list[Piece]:
    # A set of names is held as the bits of an integer, since a large library merges millions.
    needed = {name for piece in pieces for names in piece.needs for name in names}
    bits = {name: 1 << index for index, name in enumerate(needed)}

    def as_bits(names: set[str]) -> int:
        return sum(bits.get(name, 0) for name in names)

    sees = {piece: as_bits(piece.mentions | set(piece.module)) for piece in [root, *pieces]}
    by_cue = defaultdict(list)
    for piece in pieces:
        for cue, names in product(piece.cues or [NO_CUE], piece.needs):
            by_cue[piece.module if piece.is_private else (), cue].append((piece, as_bits(names)))
    kept, modules = dict.fromkeys([root]), set[str]()

    @cache
    def call_for(scope: Module, cue: str, seen: int) -> int:
        """Keeps the pieces that answer to a cue, and returns all that they see."""
        found = 0
        for piece, needs in by_cue[scope, cue]:
            if needs & seen == needs:
                found |= sees[piece]
                if piece not in kept and (piece.glob_of is None or piece.glob_of in modules):
                    kept[piece] = None
                    modules.update(piece.module)
                    waiting.append(piece)
        return found

    is_done = False
    while not is_done:
        # The last piece found goes first, so that what it sees reaches its callers in one round.
        waiting, before = list(kept), (len(kept), dict(sees))
        call_for.cache_clear()
        while waiting:
            user = waiting.pop()
            seen = sees[user]
            for depth, cue in product(range(len(user.module) + 1), [NO_CUE, *user.mentions]):
                sees[user] |= call_for(user.module[:depth], cue, seen)
            if sees[user] != seen:
                waiting.append(user)
        is_done = (len(kept), sees) == before
    return list(kept)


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
