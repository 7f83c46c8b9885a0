"""Reads what a checked C++ build printed as it stopped, and puts the fault in plain words."""

from __future__ import annotations

import re
from pathlib import Path

from judging.excerpts import shortened

from .findings import Finding, Kind, quoted_line

# The first line of a sanitizer's report, and its first backtrace, which ends at a blank line.
REPORT = re.compile(
    r"^.*?(?:: runtime error: (?P<words>.+)|ERROR: AddressSanitizer: (?P<kind>.+?)(?: on |:| \().*)"
    r"(?:\n.+)*",
    re.MULTILINE,
)
PLACE = re.compile(r"Main\.cpp:(\d+)")
SANITIZER_WORDS = {"-buffer-": "an index is out of range", "SEGV": "a bad memory access"}
# The sanitizer has other words for an overflow in a negation, a division or a shift.
OVERFLOW_WORDS = re.compile(r"integer overflow|cannot be represented|is too large for")
FULL_STACK = "stack-overflow"
NUMBER = re.compile(r"-?\b\d\w*")

BAD_INDEX = r"index \1 is out of range, as the size is \2"
UNCAUGHT = "an exception is not caught: "
# This is how libc++ starts the words for a failed check.
LIBCXX = r"assertion .* failed: .*"
# These match the messages of libc++, and of g++ 5 to 16. The first one that matches counts.
LIBRARY_WORDS = {
    r"out-of-bounds index (-?\d+), but container only holds (\d+)": BAD_INDEX,
    rf"irreflexive requirements|{LIBCXX}strict.weak": (
        "a comparison is not strict; it must give false for equal values, as `<` does"
    ),
    rf"Assertion '.*__(n|pos) <.*size\(\)|{LIBCXX}out.of.bounds": "an index is out of range",
    rf"in an empty container|Assertion '.*!(this->)?empty\(\)|{LIBCXX}empty": (
        "`front()`, `back()`, `top()` or `pop()` is used on an empty container"
    ),
    r"singular iterator": (
        "an iterator is used after its element was erased or moved, as by `erase` or `push_back`"
    ),
    r"past-the-end iterator|start-of-sequence\) iterator|outside its valid range": (
        "an iterator points outside its container, as `end()` does"
    ),
    r"do not form a heap": (
        "a priority queue is out of order; its comparison is not strict, or its values have changed"
    ),
    r"are not (partitioned|sorted)": "a function that needs sorted values gets unsorted ones",
    rf"Objects involved|: Assertion '|{LIBCXX}": (
        "a container or an algorithm is used against its rules"
    ),
    r"what\(\):.*which is (\d+).*which is (\d+)": UNCAUGHT + BAD_INDEX,
    r"after throwing an instance of '(.+)'": UNCAUGHT + r"\1",
    r"uncaught exception of type (.+)": UNCAUGHT + r"\1",
}


def read_fault(stderr: str, port: Path) -> Finding | None:
    """The fault that stderr reports, if it reports one."""
    report = REPORT.search(stderr)
    message = library_fault(stderr) or (report and sanitizer_fault(report))
    if not message:
        return None
    # Outside Linux there is no backtrace, so a fault in the library has no line.
    place = report and PLACE.search(report[0])
    own_line = quoted_line(port, int(place[1])) if place else None
    if OVERFLOW_WORDS.search(message):
        return Finding(Kind.INTEGER_OVERFLOW, shortened(message), own_line)
    kind = Kind.STACK_OVERFLOW if message == FULL_STACK else Kind.OTHER
    return Finding(kind, shortened(message), own_line, NUMBER.sub("N", message))


def library_fault(stderr: str) -> str | None:
    for pattern, words in LIBRARY_WORDS.items():
        if match := re.search(pattern, stderr):
            return match.expand(words)
    return None


def sanitizer_fault(report: re.Match[str]) -> str | None:
    kind = report["kind"] or ""
    # This is the user's own `assert` or `abort`, which the real run has shown already.
    if kind == "ABRT":
        return None
    plain = [f"{words} ({kind})" for part, words in SANITIZER_WORDS.items() if part in kind]
    return plain[0] if plain else kind or report["words"]
