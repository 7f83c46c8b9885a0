"""Marks the names that come from the standard library, so that none is taken for one of ours.

After `use std::io;` the `Result` in `io::Result` is marked, and it does not keep `common::Result`.
When in doubt, a name stays unmarked, which only makes the pasted file longer.

The sets in this file hold `io::` for a name that starts a path, and `max` for one that stands
alone. The two differ because the module `std::hash` may be imported beside our own `fn hash`.
"""

from __future__ import annotations

from collections.abc import Iterable

from rust_source.imports import Import, imports_at, imports_in
from rust_source.tokens import Token, is_code_group, is_own_macro_group, starts_path, text_at, walk

CRATES = ("std", "core", "alloc")
# Every module has these types without an import.
PRELUDE = ("Box", "Option", "Result", "String", "Vec")
DECLARING_WORDS = ("mod", "struct", "enum", "union", "trait", "type")


class StandardNames:
    def __init__(self, program: list[Token], macros: set[str]) -> None:
        """`program` is the solution and the library, and `macros` are its own."""
        self.macros = macros
        imports = list(imports_in(program))
        standard = {entry.name for entry in imports if entry.path[0] in CRATES}
        ours = {entry.name for entry in imports if entry.path[0] not in CRATES}
        ours.update(declared_at(tokens, index) for tokens, index in walk(program))
        # Nothing of ours has one of these names, so they mean the same in every scope.
        self.everywhere = {f"{name}::" for name in standard.union(CRATES) - ours}

    def mark_module(self, body: list[Token]) -> None:
        self.mark(body, self.everywhere | both_forms(PRELUDE))

    def mark(self, block: list[Token], outer: set[str]) -> None:
        """`outer` holds the standard names of the scope around the block."""
        starts = [index for index, token in enumerate(block) if token.text == "use"]
        imports = [entry for index in starts for entry in imports_at(block, index)]
        names = self.names_inside(block, imports, outer)
        for index, token in enumerate(block):
            if not token.inside:
                token.is_standard = self.is_standard(block, index, names)
            elif token.text == "{" and text_at(block, index - 2) == "mod":
                self.mark_module(token.inside)
            elif is_own_macro_group(block, index, self.macros):
                # A macro may move its words into any scope.
                self.mark(token.inside, self.everywhere)
            elif is_code_group(block, index):
                self.mark(token.inside, names)
        # In `use a::{b::c}` only `a` decides, although `b` looks like the start of a path.
        for entry in imports:
            for token in entry.tokens:
                token.is_standard = f"{entry.path[0]}::" in names

    def names_inside(self, block: list[Token], imports: list[Import], outer: set[str]) -> set[str]:
        """What a block declares or imports hides the same name outside it."""
        others = [entry for entry in imports if entry.path[0] not in CRATES]
        hiding = {entry.name for entry in others}
        hiding.update(declared_at(block, index) for index in range(len(block)))
        names = (self.everywhere if "*" in hiding else outer) - both_forms(hiding)
        # Imports from `std` go first, because `use io::Read` depends on `use std::io`.
        for entry in sorted(imports, key=lambda entry: entry.path[0] not in CRATES):
            if f"{entry.path[0]}::" in names:
                is_module = entry.path[0] in CRATES and len(entry.path) <= 2
                names |= {f"{entry.name}::"} if is_module else both_forms([entry.name])
        return names

    def is_standard(self, tokens: list[Token], index: int, names: set[str]) -> bool:
        word, before = tokens[index].text, text_at(tokens, index - 1)
        after = text_at(tokens, index + 1)
        # The `::` of `take::<i64>` gives a type argument, and does not continue a path.
        has_ending = after in ("::", "!") and text_at(tokens, index + 2) != "<"
        form = word + after if has_ending else word
        if before != "::":
            return form in names and before not in (".", "$")
        if starts_path(tokens, index - 1):
            return word in CRATES and form in names
        return tokens[index - 2].is_standard


def declared_at(tokens: list[Token], index: int) -> str:
    """The name of the module or type that is declared here, or ""."""
    is_declared = text_at(tokens, index - 1) in DECLARING_WORDS
    return tokens[index].text.removeprefix("r#") if is_declared else ""


def both_forms(names: Iterable[str]) -> set[str]:
    return {name + ending for name in names for ending in ("", "::")}
