"""Decides whether the library must come first, out of the reach of the solution's macros."""

from rust_source.tokens import Token, is_macro_body, macros_defined, text_at, walk, words


def shares_a_macro(library: list[Token], solution: list[Token]) -> bool:
    """Whether the solution may define a macro with a name that the library defines or calls.

    A macro applies to all the code below it, so the library must then come first in the file.
    """
    if any(map(has_macro_that_defines_macros, (library, solution))):
        # The names of those macros are not known until rustc expands the code.
        return True
    used = macros_defined(library)
    for tokens, index in walk(library):
        if text_at(tokens, index + 1) == "!":
            # `$name!` calls the macro that was passed in, which may be any word.
            is_passed_in = text_at(tokens, index - 1) == "$"
            used |= words(library) if is_passed_in else words([tokens[index]])
    return not used.isdisjoint(macros_defined(solution))


def has_macro_that_defines_macros(code: list[Token]) -> bool:
    bodies = (tokens[index].inside for tokens, index in walk(code) if is_macro_body(tokens, index))
    return any("macro_rules" in words(body) for body in bodies)
