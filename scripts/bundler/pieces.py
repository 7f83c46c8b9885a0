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


@dataclass(eq=False)
class Piece:
    last_token: Token
    module: Module
    mentions: set[str]
    # Code calls for this piece by mentioning one of its cues, if it has any,
    cues: set[str] = field(default_factory=set)
    # provided that it sees all the modules and types in one of these sets.
    needs: list[set[str]] = field(default_factory=list)
    is_private: bool = False
    is_macro: bool = False
    # A glob import stays only if this module does.
    glob_of: str | None = None


class Library:
    def __init__(self, code: list[Token], macros: set[str]) -> None:
        self.macros = macros
        self.items = list(flatten(code, ()))
        self.modules = {item.name for _, item in self.items if item.kind == "mod"}
        self.homes = {(module, item.name) for module, item in self.items if item.kind in TYPE_KINDS}
        self.types = {name for _, name in self.homes}

    def pieces(self) -> Iterator[Piece]:
        for module, item in self.items:
            if item.kind == "mod":
                cue, seen = {f"mod {item.name}"}, set(module[-1:])
                yield Piece(item.code[-1], (*module, item.name), set(), cue, [seen])
            elif item.kind == "use":
                yield from (self.imported(module, item, entry) for entry in imports_in(item.code))
            elif item.is_divisible:
                yield from (self.member(module, item, inner) for inner in split_items(item.body))
            elif item.kind != "#!":
                yield self.whole(module, item)

    def whole(self, module: Module, item: Item) -> Piece:
        piece = Piece(item.code[-1], module, mentions(item.tokens, self.macros))
        piece.needs = [{module[-1]}]
        if item.attributes & LINKED:
            piece.needs = [set()]
        elif item.kind == "impl":
            piece.needs = [self.subject(module, item)]
        elif item.kind == "macro_rules":
            piece.cues, piece.needs, piece.is_macro = {f"!{item.name}"}, [set()], True
        elif item.kind == "" or item.name == "_":
            # Nobody knows what it defines, and it may implement a trait for any type in it.
            expansion = self.expansion(item)
            types = expansion & self.types
            piece.needs += [{name} for name in types]
            if "impl" in expansion and not types:
                piece.needs = [set()]
        else:
            name = item.header[-1] if item.kind == "crate" else item.name
            piece.cues, piece.is_private = {name} | self.trait_members(name), not item.is_public
        return piece

    def member(self, module: Module, impl: Item, item: Item) -> Piece:
        piece = Piece(item.code[-1], module, mentions(impl.code[:-1] + item.tokens, self.macros))
        piece.needs = [self.subject(module, impl)]
        if item.name and not item.attributes & LINKED:
            piece.cues, piece.is_private = {f".{item.name}"}, not item.is_public
        return piece

    def imported(self, module: Module, item: Item, entry: Import) -> Piece:
        piece = Piece(entry.last_token, module, import_mentions(entry), needs=[{module[-1]}])
        piece.is_private, original = not item.is_public, entry.path[-1]
        is_ours = not entry.is_standard and any(item.name == original for _, item in self.items)
        if entry.name == "*":
            source = entry.path[-2:-1]
            if not entry.is_standard and source and source[0] in self.modules:
                piece.glob_of = source[0]
        elif is_ours or original.islower():
            piece.cues = {entry.name, f"!{entry.name}"} | self.trait_members(original)
        # Any other name may be a trait, which works without being mentioned.
        return piece

    def subject(self, module: Module, impl: Item) -> set[str]:
        """The module tells its own types from others of the same name."""
        types = implemented(impl) & self.types
        return types | {module[-1] for name in types if (module, name) in self.homes}

    def trait_members(self, name: str) -> set[str]:
        traits = [item for _, item in self.items if (item.kind, item.name) == ("trait", name)]
        return {f".{word}" for trait in traits for word in member_names(trait)}

    def expansion(self, item: Item) -> set[str]:
        found = words(item.code)
        macros = [macro for _, macro in self.items if macro.kind == "macro_rules"]
        while called := [m for m in macros if m.name in found and not words(m.code) <= found]:
            found |= words(called[0].code)
        return found


def flatten(body: list[Token], module: Module) -> Iterator[tuple[Module, Item]]:
    for item in split_items(body):
        yield module, item
        if item.kind == "mod":
            yield from flatten(item.body, (*module, item.name))


def member_names(trait: Item) -> set[str]:
    """A macro call among the members may define any of its words."""
    members = list(split_items(trait.body))
    return {name for item in members for name in ({item.name} if item.name else words(item.code))}
