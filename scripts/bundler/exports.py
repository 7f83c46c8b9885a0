"""Makes each macro that the library exports reachable as `common::NAME`.

In one file, `#[macro_export]` would put the macro among the solution's own names. So the attribute
goes, and imports carry the macro up to the root of `common`:

    mod maths {
        macro_rules! twice { ... }
        #[no_implicit_prelude]
        pub mod export_0 { pub(crate) use twice as it; }
    }
    pub(crate) use self::maths::export_0;
    pub(crate) use self::export_0::it as twice;

The definition keeps its name and its place, so rustc resolves each call as it does under cargo.
The small module sees the macro, but not a function of the same name. Its attribute hides std's
macros, which Rust 1.70 would confuse with ours.

In two cases, rustc still calls the name ambiguous (E0659), and the user must rename the macro:
- Rust is older than 1.72, and a private macro of that name is in scope at the definition.
- The name is built into Rust, as `warn` and `line` are, and another module of `common` calls it.
"""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from project.console import shown
from project.workspace import Crate
from rust_source.indentation import INDENT
from rust_source.items import Item, after_attributes, item_end, split_items
from rust_source.tokens import Token, compact, refuse, render, text_at, tokenize, walk, words

from .layout import append, insert_after

# rustc refuses `use warn`, as that could mean its own attribute. Rust 1.70 treats its own macros,
# such as `line`, in the same way. So the small module gets a copy of a macro with such a name.
BUILT_IN_NAMES = """
    allow assert bench cfg cold column concat coverage deny deprecated derive doc env expect feature
    file forbid format_args ignore include inline lang line link marker optimize path repr stable
    start stringify test test_case unstable used warn
""".split()


class Export(NamedTuple):
    macro: Token
    # The name of the small module that holds it.
    module: str
    # The `cfg` attributes that it depends on, each on a line of its own.
    conditions: str


def export_macros(library: list[Token], solution: list[Token], crate: Crate) -> bool:
    """Tells whether the library exports any macro."""
    taken = words(library + solution)
    free_names = (name for number in count() if (name := f"export_{number}") not in taken)
    exports = list(exports_of(library, free_names))
    refuse_other_exports(library)
    for macro, module, conditions in exports:
        if crate.edition == "2015":
            cure = f'set `edition = "2021"` in {shown(crate.manifest)}'
            refuse(macro, "an exported macro in edition 2015", cure)
        append(library, f"{conditions}pub use self::{module}::it as {macro.text};")
    return bool(exports)


def exports_of(body: list[Token], free_names: Iterator[str]) -> Iterator[Export]:
    """Brings the small module of each macro, however deep it is, into this module."""
    for item in list(split_items(body)):
        if item.kind == "macro_rules" and remove_export_attribute(body, item):
            export = Export(item.code[2], next(free_names), conditions_of(item))
            insert_after(body, item.code, small_module(export, item))
            yield export
        elif item.kind == "mod":
            for macro, module, inner_conditions in exports_of(item.body, free_names):
                conditions = conditions_of(item) + inner_conditions
                append(body, f"{conditions}pub use self::{item.header[-1]}::{module};")
                yield Export(macro, module, conditions)


def remove_export_attribute(body: list[Token], macro: Item) -> bool:
    for attribute in macro.tokens:
        if compact([attribute]) == "[macro_export]":
            refuse_bare_crate(macro.code)
            start = body.index(attribute) - 1
            body[start + 2].before = body[start].before
            del body[start : start + 2]
            return True
    return False


def conditions_of(item: Item) -> str:
    """A module may also have `#![cfg(...)]` inside it."""
    inner = [part.tokens[-1] for part in split_items(item.body) if part.kind == "#!"]
    attributes = item.tokens[: -len(item.code)] + (inner if item.kind == "mod" else [])
    return "".join(f"#{render([one]).strip()}\n" for one in attributes if "cfg" in words([one]))


def small_module(export: Export, macro: Item) -> str:
    content = f"pub use {export.macro.text} as it;"
    if macro.name in BUILT_IN_NAMES:
        content = f"macro_rules! it{render(macro.code[3:])}\n{INDENT}pub use it;"
    header = f"{export.conditions}#[no_implicit_prelude]\npub mod {export.module}"
    return f"{header} {{\n{INDENT}{content}\n}}"


def restrict_reexports(code: list[Token]) -> None:
    """`pub use` needs an exported macro. In a binary, `pub(crate) use` means the same."""
    for tokens, index in walk(code):
        if tokens[index].text == "pub" and text_at(tokens, index + 1) == "use":
            tokens.insert(index + 1, tokenize("(crate)")[0])


def refuse_other_exports(library: list[Token]) -> None:
    """The attribute may stay only on an item that is no macro, where it does nothing."""
    for tokens, index in walk(library):
        token = tokens[index]
        if token.text == "macro_export" and text_at(tokens, index + 1) == "(":
            refuse(token, "#[macro_export(...)]", "call inner macros through `$crate::`")
        elif token.text == "macro_export" and index > 0:
            refuse(token, "`macro_export` in `cfg_attr`", "write a plain `#[macro_export]`")
        elif token.text == "[" and compact([token]) == "[macro_export]":
            start = after_attributes(tokens, index + 1)
            if text_at(tokens, start) == "macro_rules" or not item_end(tokens, start):
                what = "a macro exported from inside a function or another macro"
                refuse(token, what, "move it to module level")


def refuse_bare_crate(macro: list[Token]) -> None:
    for tokens, index in walk(macro):
        if compact(tokens[index : index + 2]) == "pub(crate)":
            refuse(tokens[index], "`pub(crate)` in an exported macro", "write `pub`")
        if tokens[index].text == "crate" and text_at(tokens, index - 1) != "$":
            refuse(tokens[index], "`crate::` in an exported macro", "write `$crate::`")
