"""Reads the names that a `use` line imports."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from .tokens import Token, text_at, walk


@dataclass
class Import:
    """One name that a `use` line brings in."""

    path: list[str]
    # What it is called afterwards, or "*" for a glob import.
    name: str
    # The tokens of the path and of any `as`.
    tokens: list[Token]

    @property
    def is_standard(self) -> bool:
        return self.tokens[0].is_standard

    @property
    def is_renamed(self) -> bool:
        return self.name != self.path[-1]


def imports_in(code: list[Token]) -> Iterator[Import]:
    """The imports at any depth."""
    for tokens, index in walk(code):
        if tokens[index].text == "use":
            yield from imports_at(tokens, index)


def imports_at(tokens: list[Token], index: int) -> Iterator[Import]:
    """The imports of the `use` at `index`. The `use<'a>` of a return type has none."""
    if text_at(tokens, index + 1) != "<":
        tree = takewhile(lambda token: token.text != ";", tokens[index + 1 :])
        yield from leaves(list(tree), [])


def leaves(tree: list[Token], prefix: list[Token]) -> Iterator[Import]:
    tokens = prefix + [token for token in tree if token.text != "::"]
    path = [token.text.removeprefix("r#") for token in tokens]
    if path[-1:] == ["{"]:
        for branch in branches(tree[-1]):
            yield from leaves(branch, tokens[:-1])
    elif path:
        alias = path[-1] if path[-2:-1] == ["as"] else None
        path = path[:-2] if alias else path
        path = [segment for segment in path if segment != "self"] or ["self"]
        yield Import(path, alias or path[-1], tokens)


def branches(group: Token) -> list[list[Token]]:
    found: list[list[Token]] = [[]]
    for token in group.inside[:-1]:
        if token.text == ",":
            found.append([])
        else:
            found[-1].append(token)
    return [branch for branch in found if branch]
