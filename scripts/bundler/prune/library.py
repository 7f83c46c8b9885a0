"""What the library declares: its items, types and macros, and what a glob import of it gives."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from rust_source.imports import imports_in
from rust_source.items import Item, split_items
from rust_source.tokens import Token, macros_defined, words

from .mentions import GLOB, MACRO, MEMBER, glob_mention, mentions, without_mark

TYPE_KINDS = ("struct", "enum", "union", "trait")
# A module's path, such as ("common", "graph").
Module = tuple[str, ...]


class Library:
    def __init__(self, code: list[Token], macros: set[str]) -> None:
        """`macros` are the names of all the program's own macros."""
        self.code = code
        self.macros = macros
        self.items = list(flatten(code, ()))
        self.names = {item.name for _, item in self.items}
        self.modules = {item.name for _, item in self.items if item.kind == "mod"}
        self.homes = {(module, item.name) for module, item in self.items if item.kind in TYPE_KINDS}
        self.types = {name for _, name in self.homes}
        self.aliases: set[str] = set()
        self.trait_members: dict[str, set[str]] = defaultdict(set)
        # What a call of each macro mentions.
        self.expansions: dict[str, set[str]] = defaultdict(set)
        for _, item in self.items:
            if item.kind == "trait":
                self.trait_members[item.name].update(member_mentions(item))
            elif item.kind == "macro_rules":
                self.expansions[MACRO + item.name] |= mentions(item.code, macros)
        for entry in imports_in(code):
            if entry.is_renamed and not entry.is_standard:
                self.aliases.add(entry.name)
                self.expansions[MACRO + entry.name].add(MACRO + entry.path[-1])

    def mentions(self, code: list[Token]) -> set[str]:
        return self.with_expansions(mentions(code, self.macros))

    def with_expansions(self, mentioned: set[str]) -> set[str]:
        """A macro's body counts as if it stood where the macro is called."""
        found, new = set(mentioned), mentioned
        while new := {name for call in new for name in self.expansions.get(call, ())} - found:
            found |= new
        return found

    @cached_property
    def words(self) -> set[str]:
        return words(self.code)

    def glob_names(self, source: str) -> set[str]:
        """The names that `use source::*` may bring in. A module may have globs of its own."""
        names, waiting = {GLOB + source}, [source]
        while waiting:
            new = self.public_names(waiting.pop()) - names
            names |= new
            waiting += [without_mark(name) for name in new if name.startswith(GLOB)]
        return names

    def public_names(self, source: str) -> set[str]:
        if source in self.aliases or source not in self.modules | self.types:
            # This could be any module, such as `super` or one that a macro makes.
            return self.words
        # An exported macro belongs to the crate's root, wherever it is defined.
        names = macros_defined(self.code) if source == "common" else set()
        for item in (item for module, item in self.items if module[-1:] == (source,)):
            if item.kind == "":
                names |= self.mentions(item.tokens)
            elif item.kind == "use" and item.is_public:
                for entry in imports_in(item.code):
                    is_our_glob = entry.name == "*" and not entry.is_standard
                    names.add(glob_mention(entry) if is_our_glob else entry.name)
            elif item.is_public:
                names.add(item.declared_name)
        return names


def flatten(body: list[Token], module: Module) -> Iterator[tuple[Module, Item]]:
    for item in split_items(body):
        yield module, item
        if item.kind == "mod":
            yield from flatten(item.body, (*module, item.name))


def member_mentions(trait: Item) -> Iterator[str]:
    """A macro call among the members may define any of its words."""
    for item in split_items(trait.body):
        yield from (MEMBER + name for name in ([item.name] if item.name else words(item.code)))
