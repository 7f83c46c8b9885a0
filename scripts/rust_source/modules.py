"""Reads a crate as one token tree, with each `mod x;` replaced by its file."""

from __future__ import annotations

from pathlib import Path

from project.console import shown
from project.toolchain import CompileError

from .indentation import braced, margin_at
from .items import has_attribute, split_items
from .strip import remove_tests
from .tokens import Token, is_code_group, read_tokens, refuse, sets, text_at, walk


def read_crate(root: Path) -> list[Token]:
    return read_module(root, root.parent)


def read_module(file: Path, folder: Path, under_cfg: bool = False) -> list[Token]:
    """`folder` is where the files of the module's children are."""
    tokens = read_tokens(file)
    remove_tests(tokens)
    refuse_path_attributes(tokens)
    inline_children(tokens, folder, under_cfg)
    return tokens


def refuse_path_attributes(file: list[Token]) -> None:
    for tokens, index in walk(file):
        is_attribute = tokens[index].text == "#" and text_at(tokens, index + 1) == "["
        if is_attribute and sets(tokens[index + 1], "path"):
            refuse(tokens[index], "#[path]", "name the file after its module")


def inline_children(tokens: list[Token], folder: Path, under_cfg: bool) -> None:
    under_cfg |= any(item.kind == "#!" and "cfg" in item.attributes for item in split_items(tokens))
    for index, token in enumerate(tokens):
        name = text_at(tokens, index - 1).removeprefix("r#")
        is_module = text_at(tokens, index - 2) == "mod" and name.isidentifier()
        if is_module and token.text == ";":
            may_be_off = under_cfg or has_attribute(tokens, index, "cfg")
            if file := module_file(folder, name, token.place, may_be_off):
                body = read_module(file, folder / name, may_be_off)
                tokens[index] = braced(body, margin_at(tokens, index - 1))
                tokens[index].before[:0] = token.before
        elif is_code_group(tokens, index):
            may_be_off = under_cfg or (token.text == "{" and has_attribute(tokens, index, "cfg"))
            inline_children(token.inside, folder / name if is_module else folder, may_be_off)


def module_file(folder: Path, name: str, place: str, may_be_off: bool) -> Path | None:
    """A module under a `cfg` may have no file, as only rustc knows whether it is switched on."""
    choices = [folder / f"{name}.rs", folder / name / "mod.rs"]
    found = [path for path in choices if path.is_file()]
    if len(found) != 1 and not may_be_off:
        wanted = " and ".join(map(shown, choices))
        raise CompileError(f"{place}: module `{name}` needs exactly one of {wanted}")
    return found[0] if len(found) == 1 else None
