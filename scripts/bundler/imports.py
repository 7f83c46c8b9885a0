"""Reads and narrows the trees of `use` lines."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from .tokens import Token, walk


@dataclass
class Import:
    path: list[str]
    # What it is called afterwards, or "*".
    name: str
    last_token: Token

    @property
    def is_standard(self) -> bool:
        return self.path[0] in ("std", "core", "alloc")


def imports_in(code: list[Token]) -> Iterator[Import]:
    for tokens, index in walk(code):
        if tokens[index].text == "use":
            tree = list(takewhile(lambda token: token.text != ";", tokens[index + 1 :]))
            yield from leaves(tree, [])


def leaves(tree: list[Token], prefix: list[str]) -> Iterator[Import]:
    path = prefix + [token.text.removeprefix("r#") for token in tree if token.text != "::"]
    if path[-1:] == ["{"]:
        for branch in branches(tree[-1]):
            yield from leaves(branch, path[:-1])
    elif path:
        alias = path[-1] if path[-2:-1] == ["as"] else None
        path = path[:-2] if alias else path
        path = [segment for segment in path if segment != "self"] or ["self"]
        yield Import(path, alias or path[-1], tree[-1])


def branches(group: Token) -> list[list[Token]]:
    found: list[list[Token]] = [[]]
    for token in group.inside[:-1]:
        if token.text == ",":
            found.append([])
        else:
            found[-1].append(token)
    return [branch for branch in found if branch]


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
