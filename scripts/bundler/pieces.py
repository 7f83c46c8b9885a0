"""Cuts the library into the pieces that can be left out, and says what calls for each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from .imports import Import, imports_in
from .items import Item, implemented, split_items
from .mentions import import_mentions, mentions
from .tokens import Token, words

# These take effect with no mention of the item.
LINKED = {"global_allocator", "no_mangle", "export_name", "link_section", "used", "panic_handler"}
TYPE_KINDS = ("struct", "enum", "union", "trait")
Module = tuple[str, ...]
Needs = list[set[str]]
# All code sees the names of an empty set, and none meets a choice of no sets.
ALWAYS: Needs = [set()]
NEVER: Needs = []
# Stands in for the cue of a piece that has none, and counts as mentioned by all code.
NO_CUE = ""


@dataclass(eq=False)
class Piece:
    last_token: Token
    module: Module
    mentions: set[str]
    # To call for this piece, code must see all the modules and types in one of these sets.
    needs: Needs
    # The code must also mention one of these names, if there are any.
    cues: set[str] = field(default_factory=set)
    is_private: bool = False
    # A glob import stays only if this module does.
    glob_of: str | None = None


class Library:
    def __init__(self, code: list[Token], macros: set[str]) -> None:
        self.macros = macros
        self.items = list(flatten(code, ()))
        self.names = {item.name for _, item in self.items}
        self.modules = {item.name for _, item in self.items if item.kind == "mod"}
        self.homes = {(module, item.name) for module, item in self.items if item.kind in TYPE_KINDS}
        self.types = {name for _, name in self.homes}
        self.trait_members: dict[str, set[str]] = {}
        self.expansions: dict[str, set[str]] = {}
        for _, item in self.items:
            if item.kind == "trait":
                self.trait_members.setdefault(item.name, set()).update(member_cues(item))
            elif item.kind == "macro_rules":
                body = mentions(item.code, macros)
                self.expansions.setdefault(f"!{item.name}", set()).update(body)

    def mentions(self, code: list[Token]) -> set[str]:
        """A macro's body is read as if it stood at the call."""
        found = new = mentions(code, self.macros)
        while new := {name for call in new for name in self.expansions.get(call, ())} - found:
            found |= new
        return found

    def pieces(self) -> Iterator[Piece]:
        for module, item in self.items:
            if item.kind == "mod":
                needs, cues = [set(module[-1:])], {f"mod {item.name}"}
                yield Piece(item.code[-1], (*module, item.name), set(), needs, cues)
            elif item.kind == "use":
                yield from (self.imported(module, item, entry) for entry in imports_in(item.code))
            elif item.is_divisible:
                yield from (self.member(module, item, inner) for inner in split_items(item.body))
            elif item.kind != "#!":
                yield self.whole(module, item)

    def whole(self, module: Module, item: Item) -> Piece:
        piece = Piece(item.code[-1], module, self.mentions(item.tokens), [{module[-1]}])
        if item.attributes & LINKED:
            piece.needs = ALWAYS
        elif item.kind == "impl":
            piece.needs = [self.subject(module, item)]
        elif item.kind == "macro_rules":
            piece.needs, piece.cues = ALWAYS, {f"!{item.name}"}
        elif item.kind == "" or item.name == "_":
            # Nobody knows what it defines, and it may implement a trait for any type in it.
            types = piece.mentions & self.types
            piece.needs += [{name} for name in types]
            if "impl" in piece.mentions and not types:
                piece.needs = ALWAYS
        else:
            name = item.header[-1] if item.kind == "crate" else item.name
            piece.cues = {name, *self.trait_members.get(name, ())}
            piece.is_private = not item.is_public
        return piece

    def member(self, module: Module, impl: Item, item: Item) -> Piece:
        needs = [self.subject(module, impl)]
        piece = Piece(item.code[-1], module, self.mentions(impl.code[:-1] + item.tokens), needs)
        if item.name and not item.attributes & LINKED:
            piece.cues, piece.is_private = {f".{item.name}"}, not item.is_public
        return piece

    def imported(self, module: Module, item: Item, entry: Import) -> Piece:
        piece = Piece(entry.last_token, module, import_mentions(entry), [{module[-1]}])
        piece.is_private, original = not item.is_public, entry.path[-1]
        if entry.name == "*":
            source = entry.path[-2:-1]
            if not entry.is_standard and source and source[0] in self.modules:
                piece.glob_of = source[0]
        elif (original in self.names and not entry.is_standard) or original.islower():
            piece.cues = {entry.name, f"!{entry.name}", *self.trait_members.get(original, ())}
        # Any other name may be a trait, which works without being mentioned.
        return piece

    def subject(self, module: Module, impl: Item) -> set[str]:
        """The module tells its own types from others of the same name."""
        outer, arguments = implemented(impl)
        if "for" in outer and (trait := outer[outer.index("for") - 1]) not in self.trait_members:
            # The standard `Add` has nothing to do with a `struct Add` of ours.
            outer.remove(trait)
        # Callers of `impl Seg<Sum>` need not name `Sum`.
        types = {*outer, *([] if impl.is_divisible else arguments)} & self.types
        return types | {module[-1] for name in types if (module, name) in self.homes}


def flatten(body: list[Token], module: Module) -> Iterator[tuple[Module, Item]]:
    for item in split_items(body):
        yield module, item
        if item.kind == "mod":
            yield from flatten(item.body, (*module, item.name))


def member_cues(trait: Item) -> Iterator[str]:
    """A macro call among the members may define any of its words."""
    for item in split_items(trait.body):
        yield from (f".{name}" for name in ([item.name] if item.name else words(item.code)))
