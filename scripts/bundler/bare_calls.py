"""Decides what a bare call means inside a macro that `common` exports.

    #[macro_export] macro_rules! show_all { ($list:expr) => { for x in $list { show!(x) } } }

Here `show!` means the macro of that name at the place where `show_all!` is used. That is the
library's own `show!`, unless the solution has another one.
"""

from collections import defaultdict
from collections.abc import Container

from .items import has_attribute
from .tokens import Token, is_macro_body, macro_names, text_at, walk
from .unsupported import refuse

# A solution has these macros without defining them.
STANDARD_MACROS = """
    assert assert_eq assert_ne dbg debug_assert debug_assert_eq debug_assert_ne eprint eprintln
    format matches panic print println todo unimplemented unreachable vec write writeln
""".split()
# The name and the body of each exported macro.
Definitions = dict[str, list[Token]]


def calls_left_to_the_solution(library: list[Token], solution: list[Token]) -> set[Token]:
    """These calls stay as they are, so rustc looks them up in the solution, as under cargo."""
    exported = exported_macros(library)
    if not exported:
        return set()
    in_solution = possible_macros(solution)
    in_definitions = {tokens[at] for code in exported.values() for tokens, at in walk(code)}
    used_by_library = macros_used(possible_macros(library) - in_definitions, exported)
    used_by_solution = macros_used(in_solution, exported)
    own = macro_names(solution)
    # Any word may name a macro that another macro defines.
    mentioned = {token.text for token in in_solution}
    left = set()
    for name, code in exported.items():
        may_be_own = own.union(STANDARD_MACROS, mentioned - {name})
        for call in (tokens[at] for tokens, at in walk(code) if is_bare_call(tokens, at, exported)):
            if name not in used_by_library and call.text in may_be_own:
                left.add(call)
            elif name in used_by_solution and call.text in own - {name}:
                # The call would need one meaning in the library, and another in the solution.
                reason = f"the solution has its own; write `$crate::{call.text}!`, or rename one"
                refuse(call, f"`{call.text}!` in an exported macro", reason)
    return left


def exported_macros(library: list[Token]) -> Definitions:
    found: Definitions = defaultdict(list)
    for tokens, index in walk(library):
        if is_exported_macro_body(tokens, index):
            found[tokens[index - 1].text] += tokens[index - 1 : index + 1]
    return found


def is_exported_macro_body(tokens: list[Token], index: int) -> bool:
    return is_macro_body(tokens, index) and has_attribute(tokens, index, "macro_export")


def possible_macros(code: list[Token]) -> set[Token]:
    """A macro may be imported or passed on without its `!`, so only functions are ruled out."""
    return {tokens[at] for tokens, at in walk(code) if text_at(tokens, at + 1) != "("}


def macros_used(mentions: set[Token], exported: Definitions) -> set[str]:
    """The exported macros that are mentioned, and those that they use in turn."""
    used: set[str] = set()
    while new := ({token.text for token in mentions} & exported.keys()) - used:
        used |= new
        mentions = {token for name in new for token in possible_macros(exported[name])}
    return used


def is_bare_call(tokens: list[Token], index: int, macros: Container[str]) -> bool:
    is_call = tokens[index].text in macros and text_at(tokens, index + 1) == "!"
    return is_call and text_at(tokens, index - 1) not in ("::", "$")
