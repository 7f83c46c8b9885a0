"""Finds the pieces of the library that the solution can reach.

A name alone is not enough to go by, as every `.len()` would keep the `len` of every type. So code
must also see the module or type that it calls on. Code sees the names that it mentions, and all
that is seen by the pieces that it calls for:

    mod stack { pub struct Stack; impl Stack { pub fn len(&self) -> usize { 0 } } }
    mod queue { pub struct Queue; impl Queue { pub fn len(&self) -> usize { 0 } } }
    pub fn empty() -> stack::Stack { stack::Stack }

Take the solution `common::empty().len()`. In the first round it calls for `empty`, and so comes to
see `stack` and `Stack`. In the second round its `.len` calls for the `len` of `Stack`. It never
sees `Queue`, so all of `queue` is left out.

A cue is a name that code must mention to call for a piece, such as `.len` here.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from .library import Module
from .pieces import Piece

# A set of names, with one bit for each name. A large library joins millions of such sets, and
# `a | b` is far faster on two integers than on two of Python's sets.
NameSet = int
# The pieces that are kept so far, each with the names that it sees.
Kept = dict[Piece, NameSet]
# This stands in for the cue of a piece that has none. All code counts as mentioning it.
NO_CUE = ""


class Cue(NamedTuple):
    name: str
    # Only code inside this module can use the cue. For a public piece it is the root, ().
    scope: Module


# A cue that some code uses, and the names that this code sees.
Call = tuple[Cue, NameSet]


class Catalogue:
    """Looks up pieces by their cues."""

    def __init__(self, pieces: list[Piece]) -> None:
        needed = {name for piece in pieces for names in piece.needs for name in names}
        self.bits = {name: 1 << index for index, name in enumerate(needed)}
        self.own_names = {
            piece: self.name_set({*piece.mentions, *piece.module}) for piece in pieces
        }
        self.by_cue: dict[Cue, list[tuple[Piece, NameSet]]] = defaultdict(list)
        for piece in pieces:
            for name in piece.cues or [NO_CUE]:
                cue = Cue(name, piece.module if piece.is_private else ())
                self.by_cue[cue] += [(piece, self.name_set(names)) for names in piece.needs]
        self.cues_used = {piece: self.cues_in(piece) for piece in pieces}
        self.answers: dict[Call, list[Piece]] = {}

    def name_set(self, names: set[str]) -> NameSet:
        """A name that no piece needs has no bit, so it is left out."""
        return sum(self.bits.get(name, 0) for name in names)

    def cues_in(self, user: Piece) -> list[Cue]:
        """Code may use what is private to its own module, or to any module around it."""
        scopes = [user.module[:depth] for depth in range(len(user.module) + 1)]
        names = [NO_CUE, *user.mentions]
        return [
            Cue(name, scope) for name in names for scope in scopes if (name, scope) in self.by_cue
        ]

    def called_for(self, cue: Cue, seen: NameSet) -> list[Piece]:
        """The pieces with this cue whose needs are all among the names seen."""
        if (cue, seen) not in self.answers:
            called = [piece for piece, needs in self.by_cue[cue] if needs & seen == needs]
            self.answers[cue, seen] = called
        return self.answers[cue, seen]


def reachable(solution: Piece, pieces: list[Piece]) -> list[Piece]:
    """Code that sees more can call for more, so the two steps repeat until nothing changes."""
    catalogue = Catalogue([solution, *pieces])
    kept = {solution: catalogue.own_names[solution]}
    while True:
        grown = see_further(keep_called(kept, catalogue), catalogue)
        if grown == kept:
            return list(kept)
        kept = grown


def keep_called(kept: Kept, catalogue: Catalogue) -> Kept:
    """Adds the pieces that kept code calls for, and those that they call for in turn."""
    grown = dict(kept)
    modules = {name for piece in kept for name in piece.module}
    waiting = list(callers_by_call(kept, catalogue))
    while waiting:
        for piece in catalogue.called_for(*waiting.pop()):
            if piece not in grown and (piece.glob_of is None or piece.glob_of in modules):
                grown[piece] = catalogue.own_names[piece]
                waiting += [(cue, grown[piece]) for cue in catalogue.cues_used[piece]]
    return grown


def see_further(kept: Kept, catalogue: Catalogue) -> Kept:
    """Lets each kept piece see what is seen by the pieces that it calls for."""
    sees = catalogue.own_names | kept
    # The piece that was kept last goes first, so names pass up a chain of calls in one round.
    for call, callers in reversed(callers_by_call(kept, catalogue).items()):
        names = union(sees[piece] for piece in catalogue.called_for(*call))
        for caller in callers:
            sees[caller] |= names
    return {piece: sees[piece] for piece in kept}


def callers_by_call(kept: Kept, catalogue: Catalogue) -> dict[Call, list[Piece]]:
    """Many pieces use the same cue and see the same names. One lookup then serves them all."""
    callers = defaultdict(list)
    for piece, seen in kept.items():
        for cue in catalogue.cues_used[piece]:
            callers[cue, seen].append(piece)
    return callers


def union(name_sets: Iterable[NameSet]) -> NameSet:
    result = 0
    for names in name_sets:
        result |= names
    return result
