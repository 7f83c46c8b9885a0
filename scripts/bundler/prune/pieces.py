"""Cuts the library into the pieces that can be left out, and says what calls for each."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rust_source.imports import Import, imports_in
from rust_source.items import Item, split_items
from rust_source.tokens import Token

from .library import Library, Module
from .mentions import MACRO, MEMBER, MODULE, STANDARD, import_mentions, marked_words

# An item with one of these attributes takes effect even if no code names it.
LINKED = {"global_allocator", "no_mangle", "export_name", "link_section", "used", "panic_handler"}
Needs = list[set[str]]
# The one set in this list is empty. It asks for nothing, so all code satisfies it.
ALWAYS: Needs = [set()]
# This list has no set to satisfy, so no code can call for the piece.
NEVER: Needs = []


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


def pieces_of(library: Library) -> Iterator[Piece]:
    for module, item in library.items:
        if item.kind == "mod":
            needs, cues = [set(module[-1:])], {MODULE + item.name}
            yield Piece(item.code[-1], (*module, item.name), set(), needs, cues)
        elif item.kind == "use":
            for entry in imports_in(item.code):
                yield import_piece(library, module, item, entry)
        elif item.is_divisible:
            for member in split_items(item.body):
                yield member_piece(library, module, item, member)
        elif item.kind != "#!":
            yield item_piece(library, module, item)


def item_piece(library: Library, module: Module, item: Item) -> Piece:
    piece = Piece(item.code[-1], module, library.mentions(item.tokens), [{module[-1]}])
    if item.attributes & LINKED:
        piece.needs = ALWAYS
    elif item.kind == "impl":
        piece.needs = [impl_needs(library, module, item)]
    elif item.kind == "macro_rules":
        piece.needs, piece.cues = ALWAYS, {MACRO + item.name}
    elif item.kind == "" or item.name == "_":
        # A macro call may define anything, and may implement a trait for any type that it names.
        types = piece.mentions & library.types
        piece.needs += [{name} for name in types]
        if "impl" in piece.mentions and not types:
            piece.needs = ALWAYS
    else:
        name = item.declared_name
        piece.cues = {name, *library.trait_members.get(name, ())}
        if item.kind == "crate":
            piece.cues.add(STANDARD + name)
        piece.is_private = not item.is_public
    return piece


def member_piece(library: Library, module: Module, impl: Item, item: Item) -> Piece:
    needs = [impl_needs(library, module, impl)]
    piece = Piece(item.code[-1], module, library.mentions(impl.code[:-1] + item.tokens), needs)
    if item.name and not item.attributes & LINKED:
        piece.cues, piece.is_private = {MEMBER + item.name}, not item.is_public
    return piece


def import_piece(library: Library, module: Module, item: Item, entry: Import) -> Piece:
    piece = Piece(entry.tokens[-1], module, import_mentions(entry), [{module[-1]}])
    piece.is_private, original = not item.is_public, entry.path[-1]
    if entry.name == "*":
        source = entry.path[-2:-1]
        if not entry.is_standard and source and source[0] in library.modules:
            piece.glob_of = source[0]
    elif (original in library.names and not entry.is_standard) or original.islower():
        piece.cues = {entry.name, MACRO + entry.name, *library.trait_members.get(original, ())}
        if entry.is_standard:
            piece.cues.add(STANDARD + entry.name)
    # Any other name may be a trait, which works without being mentioned, so it gets no cue.
    return piece


def impl_needs(library: Library, module: Module, impl: Item) -> set[str]:
    """The impl's types. A type's module is added if it is this one, as types may share a name."""
    outer, arguments = implemented(impl)
    if "for" in outer and (trait := outer[outer.index("for") - 1]) not in library.trait_members:
        # The trait `Drop` has nothing to do with a `struct Drop` of ours.
        outer.remove(trait)
    # Callers of `impl Seg<Sum>` need not name `Sum`.
    types = {*outer, *([] if impl.is_divisible else arguments)} & library.types
    return types | {module[-1] for name in types if (module, name) in library.homes}


def implemented(item: Item) -> tuple[list[str], set[str]]:
    """The words that name an impl's trait and type: those outside any <...>, and those inside.

    The impl's own parameters and their bounds are left out.
    """
    outer, arguments, parameters, angles = list[str](), set[str](), set[str](), 0
    for index in range(item.header.index("impl") + 1, [*item.header, "where"].index("where")):
        token = item.code[index]
        angles += (token.text == "<") - (token.text == ">")
        if angles == 0:
            outer += marked_words([token])
        elif outer:
            arguments |= marked_words([token])
        elif angles == 1 and item.code[index - 1].text in ("<", ",", "const"):
            parameters.add(token.text)
    return [word for word in outer if word not in parameters], arguments - parameters
