"""Reads a crate as one token tree, with each `mod x;` replaced by its file."""

from __future__ import annotations

from pathlib import Path

from project.console import Failure, shown

from .strip import remove_tests
from .tokens import Token, is_code_group, read_tokens, text_at
from .unsupported import refuse_path_attributes


def read_module(file: Path, folder: Path) -> list[Token]:
    """`folder` is where the files of the module's children are."""
    tokens = read_tokens(file)
    remove_tests(tokens)
    refuse_path_attributes(tokens)
    inline_children(tokens, folder)
    return tokens


def inline_children(tokens: list[Token], folder: Path) -> None:
    for index, token in enumerate(tokens):
        name = text_at(tokens, index - 1).removeprefix("r#")
        is_module = text_at(tokens, index - 2) == "mod" and name.isidentifier()
        if is_module and token.text == ";":
            body = read_module(module_file(folder, name, token.place), folder / name)
            tokens[index] = braced(body, token.before)
        elif is_code_group(tokens, index):
            inline_children(token.inside, folder / name if is_module else folder)


def module_file(folder: Path, name: str, place: str) -> Path:
    choices = [folder / f"{name}.rs", folder / name / "mod.rs"]
    found = [path for path in choices if path.is_file()]
    if len(found) != 1:
        wanted = " and ".join(map(shown, choices))
        raise Failure(f"{place}: module `{name}` needs exactly one of {wanted}")
    return found[0]


def braced(file: list[Token], before: list[str]) -> Token:
    """A file's tokens as the body of a module."""
    # The last line may be a comment with no line break of its own.
    closer = Token("}", ["".join(file[-1].before).rstrip(), "\n"])
    body = [*file[:-1], closer]
    body[0].before.insert(0, "\n")
    return Token("{", [*before, " "], body)
