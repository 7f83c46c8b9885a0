"""Decides what a bare call means inside a macro that `common` exports.

    #[macro_export] macro_rules! show_all { ($list:expr) => { for x in $list { show!(x) } } }

Here `show!` means the macro of that name at the place where `show_all!` is used. That is the
library's own `show!`, unless that place has a rival: a standard macro, or one of its own.
"""

from collections.abc import Container, Iterator

from .imports import imports_in
from .items import has_attribute
from .macro_uses import definitions, every_token, is_exported_macro_body, macro_uses, macros_used
from .tokens import Token, is_code_group, is_macro_body, macro_names, text_at, walk
from .unsupported import refuse

# A solution has these macros without defining them.
STANDARD_MACROS = """
    assert assert_eq assert_ne dbg debug_assert debug_assert_eq debug_assert_ne eprint eprintln
    format matches panic print println todo unimplemented unreachable vec write writeln
""".split()


def calls_to_rename(library: list[Token], solution: list[Token]) -> set[Token]:
    """The calls that mean the library's macro. rustc looks the others up as it does under cargo."""
    exported = definitions(library, is_exported_macro_body)
    if not exported:
        return set()
    uses = macro_uses(library + solution)
    in_exported = every_token([body for bodies in exported.values() for body in bodies])
    used_by_library = macros_used(every_token(library) - in_exported, exported, uses)
    calls = library_calls(library, uses, used_by_library)
    rivals = rival_macros(solution)
    used_by_solution = macros_used(
        every_token(solution), exported, uses - rival_calls(library + solution, rivals)
    )
    # Any word but a function's name may name a macro that another macro defines.
    mentioned = {tokens[at].text for tokens, at in walk(solution) if text_at(tokens, at + 1) != "("}
    for name, bodies in exported.items():
        may_be_own = rivals | (mentioned - {name})
        for call in (tokens[at] for tokens, at in walk(bodies) if tokens[at] in calls):
            if name not in used_by_library and call.text in may_be_own:
                calls.remove(call)
            elif name in used_by_solution and call.text in rivals:
                # The call would need one meaning in the library, and another in the solution.
                reason = (
                    "that name means another macro in the solution; "
                    f"write `$crate::{call.text}!`, or rename the macro"
                )
                refuse(call, f"`{call.text}!` in an exported macro", reason)
    return calls


def library_calls(library: list[Token], uses: set[Token], used: set[str]) -> set[Token]:
    """The bare calls that stand below the exported macro that they name.

    A call in the body of a macro that is `used` stands wherever the library uses that macro.
    """
    macros = definitions(library, is_macro_body)
    visited: set[tuple[str, frozenset[str]]] = set()

    def visit(tokens: list[Token], in_scope: set[str]) -> Iterator[Token]:
        for index, token in enumerate(tokens):
            if is_bare_call(tokens, index, in_scope):
                yield token
            if is_macro_body(tokens, index):
                name = tokens[index - 1].text
                in_scope.discard(name)
                if is_exported_macro_body(tokens, index):
                    in_scope.add(name)
                    if name in used:
                        continue
            if is_code_group(tokens, index):
                leaks = has_attribute(tokens, index, "macro_use")
                yield from visit(token.inside, in_scope if leaks else set(in_scope))
            elif token in uses and (use := (token.text, frozenset(in_scope))) not in visited:
                visited.add(use)
                yield from visit(macros.get(token.text, []), in_scope)

    return set(visit(library, set()))


def rival_macros(solution: list[Token]) -> set[str]:
    """The names that, in the solution, may mean another macro than the library's."""
    imported = {entry.name for entry in imports_in(solution) if "common" in entry.path}
    return macro_names(solution) | (set(STANDARD_MACROS) - imported)


def rival_calls(code: list[Token], rivals: set[str]) -> set[Token]:
    return {tokens[at] for tokens, at in walk(code) if is_bare_call(tokens, at, rivals)}


def is_bare_call(tokens: list[Token], index: int, macros: Container[str]) -> bool:
    is_call = tokens[index].text in macros and text_at(tokens, index + 1) == "!"
    return is_call and text_at(tokens, index - 1) not in ("::", "$")
