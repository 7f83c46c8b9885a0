"""Makes what the C++ compiler prints fit for the user: short, and with the port's own name."""

import re
from collections.abc import Iterator
from pathlib import Path

from .console import shown

# A message goes on over its indented lines. g++ 16 indents its notes too, but gives each a bullet.
BETWEEN_MESSAGES = re.compile(r"\n(?=\S| +[•*] )")
NOTE = re.compile(r"(?!.*\berror: )(?:\S.*?: note:| +[•*]) ")
INCLUDES = "In file included from "
# A candidate is a function that the compiler has tried for a call.
CANDIDATE = re.compile(
    NOTE.pattern + r"(?:built-in )?candidate(?: \d+:|:| function| template| constructor| operator)"
)
CANDIDATE_COUNT = re.compile(NOTE.pattern + r"there (?:is|are) \d+ candidates?")
# This is one step of the way from the user's call to the template that has the error.
TEMPLATE_STEP = re.compile(r"\S.*?: +(?:required (?:from|by)|note: in instantiation of) ")
OWN_PLACE = re.compile(r"^ *Main\.cpp:", re.MULTILINE)
OPERATOR = re.compile(r"\boperator\b")
STREAM_OPERATOR = re.compile(r"\boperator(<<|>>)")
# The linker does not say "error". If its line ends with a colon, it only names a function.
ERROR_WORDS = r"error: |undefined reference|\bld(\.exe)?: (?!warning|.*:$)"
# The linker may put a scratch folder before the port's name, and this leaves it out.
ERROR_LINE = re.compile(rf"^(?=\S)(?:.*?(?=Main\.cpp:))?(.*({ERROR_WORDS}).*)", re.MULTILINE)
# One mistake above the includes causes hundreds of errors.
SHOWN_ERRORS = 3
COMPILER_ERROR = re.compile(r"^\S.*?: (?:fatal )?error: ", re.MULTILINE)
# g++ names the function or template before the error that is in it.
CONTEXT = re.compile(r"\S.*?: +(?:In |At global scope|(?:recursively )?required )")


def readable(output: str, port: Path) -> str:
    return with_own_name("\n".join(useful_messages(output)), port)


def without_later_errors(output: str) -> str:
    """We cut the text ourselves, because clang warns of `-fmax-errors`."""
    errors = list(COMPILER_ERROR.finditer(output))
    if len(errors) <= SHOWN_ERRORS:
        return output
    messages = BETWEEN_MESSAGES.split(output[: errors[SHOWN_ERRORS].start()].rstrip())
    while CONTEXT.match(messages[-1]) or messages[-1].startswith(INCLUDES):
        messages.pop()
    messages.append(f"more errors follow, but only the first {SHOWN_ERRORS} are shown")
    return "\n".join(messages)


def first_error(output: str, port: Path) -> str:
    error = ERROR_LINE.search(output)
    return with_own_name(error[1], port) if error else ""


def with_own_name(text: str, port: Path) -> str:
    """The user has no Main.cpp, which is the name of the compiler's copy."""
    return text.replace("Main.cpp", shown(port))


def useful_messages(output: str) -> Iterator[str]:
    """Every message but those that only tell of the standard library's insides."""
    is_left_out = awaits_a_candidate = hides_nested_errors = False
    for message in BETWEEN_MESSAGES.split(output):
        is_own = bool(OWN_PLACE.search(message))
        is_library_step = TEMPLATE_STEP.match(message) and not is_own
        if is_library_step or message.startswith(INCLUDES) or CANDIDATE_COUNT.match(message):
            continue
        if CANDIDATE.match(message):
            # An error's first candidate often explains it, but an operator has dozens of them.
            explains = awaits_a_candidate and not OPERATOR.search(message)
            is_left_out = not explains and (not is_own or "built-in" in message)
            # Under another candidate, a nested error may be the only one that names the cause.
            hides_nested_errors = bool(STREAM_OPERATOR.search(message))
            awaits_a_candidate = False
        elif not NOTE.match(message) and not (hides_nested_errors and message.startswith(" ")):
            is_left_out = hides_nested_errors = False
            awaits_a_candidate |= "error: " in message
        # The notes that follow a candidate say why it does not fit.
        if not is_left_out:
            yield message
