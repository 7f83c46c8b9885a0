"""Lists the names that code may refer to. A mark in front of each tells how it is used.

    len        a free-standing item, such as a function or a type
    .len       a member of a type or a trait
    !len       a macro
    mod len    a module that must exist even if it is empty
    * len      a glob import from this module
    as len     another name that an import gives to something
    std len    a name from the standard library, which needs only its `use` line

Thanks to the marks, a variable named `len` does not keep a method named `len`.
"""

import re

from rust_source.imports import Import, imports_in
from rust_source.tokens import Token, is_own_macro_group, text_at, walk

MEMBER, MACRO, MODULE, GLOB, ALIAS, STANDARD = ".", "!", "mod ", "* ", "as ", "std "
IMPORTED_USES = ("", MACRO, MODULE)
ANY_USE = (*IMPORTED_USES, MEMBER)
# The name of a standard type, as opposed to a standard module.
STANDARD_TYPE = re.compile(r"[A-Z].*|[iuf]\d+|[iu]size|str|char")


def mentions(code: list[Token], macros: set[str]) -> set[str]:
    """`macros` are the program's own."""
    found = {name for entry in imports_in(code) for name in import_mentions(entry)}
    for tokens, index in walk(code):
        found.update(mentions_at(tokens, index, macros))
    return found


def mentions_at(tokens: list[Token], index: int, macros: set[str]) -> list[str]:
    token = tokens[index]
    if token.inside and is_own_macro_group(tokens, index, macros):
        # A macro may put a word to any use.
        return [mark + word for word in marked_words(token.inside) for mark in ANY_USE]
    if token.text.endswith(('"', "#")):
        # A format string names things between its braces. The 0 of `{:0WIDTH$}` is a flag.
        return re.findall(r"(?!\d)\w+", " ".join(re.findall(r"\{[^{}]*\}", token.text)))
    name = token.text.removeprefix("r#")
    if not name.isidentifier():
        return []
    found = [mark + name for mark in marks(tokens, index)]
    # These two macros call a method without naming it.
    if name in ("write", "writeln") and text_at(tokens, index - 1) not in (".", "fn"):
        found.append(MEMBER + "write_fmt")
    return found


def marks(tokens: list[Token], index: int) -> list[str]:
    before, after = text_at(tokens, index - 1), text_at(tokens, index + 1)
    owner = text_at(tokens, index - 2) if before == "::" else ""
    if before in ("fn", "type"):
        return []
    if tokens[index].is_standard:
        # A trait of ours may add members to a standard type.
        return [MEMBER] if STANDARD_TYPE.fullmatch(owner) else [STANDARD]
    if after == "!":
        return [MACRO]
    if before == ".":
        as_method = [MEMBER] if after in ("(", "::") else []
        ends_a_range = text_at(tokens, index - 2) == "."
        return ["", *as_method] if ends_a_range else as_method
    if owner == "Self":
        return [MEMBER]
    return ["", MEMBER] if before == "::" else [""]


def import_mentions(entry: Import) -> set[str]:
    if entry.is_standard:
        return {STANDARD + entry.path[0]}
    found = {mark + segment for segment in entry.path for mark in IMPORTED_USES}
    return found | {glob_mention(entry)} if entry.name == "*" else found


def glob_mention(entry: Import) -> str:
    """If a macro builds the path, the module is not known, and `$` stands for it."""
    return GLOB + ("$" if "$" in entry.path else "".join(entry.path[-2:-1]))


def without_mark(mention: str) -> str:
    return mention.lstrip(MEMBER + MACRO).rpartition(" ")[2]


def marked_words(code: list[Token]) -> set[str]:
    """All the words in the code, with a mark on those from the standard library."""
    every = (tokens[index] for tokens, index in walk(code))
    return {
        STANDARD + word if token.is_standard else word
        for token in every
        if (word := token.text.removeprefix("r#")).isidentifier()
    }
