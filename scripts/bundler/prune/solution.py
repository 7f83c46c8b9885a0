"""Finds which of the solution's names can mean something in the library.

The solution is another crate, so its own `fn run` has nothing to do with `common::run`. A name can
be the library's in only four ways:

    common::graph::dfs      It is in a path or an import that leads into the library.
    use common::graph::*    A glob import brings it in.
    call!(dfs)              It is in a macro, which may build such a path.
    graph.dfs()             It is a member, which needs no path.
"""

from collections.abc import Iterator
from typing import NamedTuple

from rust_source.imports import imports_in
from rust_source.tokens import Token, starts_path, text_at, walk

from .library import Library
from .mentions import (
    ALIAS,
    GLOB,
    IMPORTED_USES,
    MEMBER,
    glob_mention,
    mentions_at,
    without_mark,
)

# These start a path inside the solution, even if a macro has the same words.
OWN_ROOTS = {"crate", "self", "super"}
# This stands for a path that a macro builds.
MACRO_PATH = "$"


class Candidate(NamedTuple):
    """A mention with the path in front of it. In `a::b::c`, the prefix of `c` is `a` and `b`."""

    mention: str
    prefix: list[str]


def solution_mentions(solution: list[Token], library: Library) -> set[str]:
    """Each name that is found may start more paths, so this repeats until nothing is new."""
    candidates = [*in_code(solution, library.macros), *in_imports(solution)]
    found: set[str] = set()
    while new := set(reaching_library(candidates, found, library)) - found:
        found = library.with_expansions(found | new)
    return found


def reaching_library(
    candidates: list[Candidate], found: set[str], library: Library
) -> Iterator[str]:
    """The mentions that can be the library's, given those that are `found` so far."""
    in_scope = {"common"}
    for glob in (mention for mention in found if mention.startswith(GLOB)):
        module = without_mark(glob)
        in_scope |= library.words if ALIAS + module in found else library.glob_names(module)

    aliases = {without_mark(mention) for mention in found if mention.startswith(ALIAS)}
    # A path that has one of these in it leads into the library.
    entrances = set(filter(str.isidentifier, in_scope | found | aliases)) - OWN_ROOTS
    # A macro can build such a path if it is the library's, or if some macro has an entrance.
    in_macros = {mention for mention, prefix in candidates if prefix == [MACRO_PATH]}
    if found & library.expansions.keys() or in_macros & entrances:
        entrances.add(MACRO_PATH)

    for mention, prefix in candidates:
        is_member = mention.startswith(MEMBER)
        if is_member or without_mark(mention) in in_scope or entrances.intersection(prefix):
            yield mention


def in_code(solution: list[Token], macros: set[str]) -> Iterator[Candidate]:
    for tokens, index in walk(solution):
        # The only brackets that have mentions of their own are those of a macro.
        prefix = [MACRO_PATH] if tokens[index].inside else path_before(tokens, index)
        for mention in mentions_at(tokens, index, macros):
            yield Candidate(mention, prefix)


def path_before(tokens: list[Token], index: int) -> list[str]:
    path: list[str] = []
    while text_at(tokens, index - 1) == "::" and not starts_path(tokens, index - 1):
        index -= 2
        path.insert(0, tokens[index].text.removeprefix("r#"))
    return path


def in_imports(solution: list[Token]) -> Iterator[Candidate]:
    for entry in imports_in(solution):
        if entry.is_standard:
            continue
        for index, segment in enumerate(entry.path):
            for mark in IMPORTED_USES:
                yield Candidate(mark + segment, entry.path[:index])
        if entry.name == "*":
            yield Candidate(glob_mention(entry), entry.path[:-1])
        elif entry.is_renamed:
            yield Candidate(ALIAS + entry.name, entry.path)
