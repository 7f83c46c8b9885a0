"""Tells a C++ file's code from its comments, and finds the words that may cause trouble."""

import re

from .sites import Site

# Literals are matched too, so that the `//` in a string starts no comment.
COMMENT_OR_LITERAL = re.compile(
    rb"""
      // (?:\\\r?\n | [^\r\n])* | /\* .*? \*/
    | \b (?:u8|[uUL])? R"(?P<mark>[^\s(]*)\( .*? \)(?P=mark)"   # raw string
    | " (?:\\\r\n | \\. | [^"\\\n])* "
    | ' (?:\\\r\n | \\. | [^'\\\n])* '
    | \b \d [\w.]* (?:' [\w.]+)+   # the `'` in 1'000 starts no character
    """,
    re.VERBOSE | re.DOTALL,
)
# Each stream, the code that moves text through it, and the C functions that do the same job.
STREAMS = [
    ("cout", r"\bcout\s*(<<|\.put|\.write)", "printf|puts|putchar"),
    ("cin", r"\bcin\s*(>>|\.get|\.read)|\bgetline\s*\([^,]*\bcin\b", "scanf|getchar|fgets"),
]
# These are the no-break, zero-width and other special spaces that a web page may have.
UNUSUAL_SPACE = re.compile(r"[\u00a0\u2000-\u200d\u202f\u205f\u2060\u3000\ufeff]")
UNSYNCED = re.compile(rb"\bsync_with_stdio\s*\(\s*(false|0|NULL)\s*\)")
# A comment or a continued line may stand for a space.
SPACE = rb"(?: [ \t] | \\\r?\n | /\* (?:(?!\*/).)* \*/ )"
GCC_PRAGMA = rb"\# %b* pragma %b+ GCC %b+" % (SPACE, SPACE, SPACE)
# `Ofast` and options such as `fast-math` change how real numbers are rounded. `O3` does not.
FAST_MATH_PRAGMA = re.compile(GCC_PRAGMA + rb"optimize .* (fast|math)", re.VERBOSE)
# Comments and literals are matched too, so that a pragma inside one stays as it is.
OPTIMIZE_PRAGMA = re.compile(
    rb"(?P<start> %b ) optimize \b | %b" % (GCC_PRAGMA, COMMENT_OR_LITERAL.pattern),
    COMMENT_OR_LITERAL.flags,
)


def risky_words_in(source: bytes, site: Site) -> list[str]:
    source = COMMENT_OR_LITERAL.sub(without_commented_freopen, source)
    words = dict.fromkeys(word.decode() for word in re.findall(rb"(?:#[ \t]*)?\w+", source))
    return [
        word
        for word in words
        if any(re.search(pattern, word, re.IGNORECASE) for pattern in site.risky_words)
    ]


def freopen_lines(source: bytes) -> list[int]:
    """The numbers of the lines that call `freopen`."""
    lines = bare_code(source).split(b"\n")
    return [number for number, line in enumerate(lines, 1) if b"freopen" in line]


def unusual_spaces(source: bytes) -> dict[int, str]:
    """The first such space of each line, by number. They do no harm in a comment or a literal."""
    lines = enumerate(bare_code(source).decode("utf-8-sig", "replace").split("\n"), 1)
    return {number: space[0] for number, line in lines if (space := UNUSUAL_SPACE.search(line))}


def unsynced_pairs(source: bytes) -> list[tuple[str, str]]:
    """Each stream and C function that the code mixes, if it has turned off their shared buffer."""
    if not UNSYNCED.search(bare_code(source)):
        return []
    code = bare_code(source).decode(errors="replace")
    return [
        (stream, call[1])
        for stream, use, functions in STREAMS
        if re.search(use, code) and (call := re.search(rf"\b({functions})\s*\(", code))
    ]


def with_shared_buffers(source: bytes) -> bytes:
    return UNSYNCED.sub(b"sync_with_stdio(true)", without_comments(source))


def without_optimize_pragmas(source: bytes) -> bytes:
    """Renames each one to a pragma that no compiler knows, so each line keeps its number."""
    return OPTIMIZE_PRAGMA.sub(
        lambda text: text["start"] + b"left_out" if text["start"] else text[0], source
    )


def has_fast_math_pragma(source: bytes) -> bool:
    return bool(FAST_MATH_PRAGMA.search(without_comments(source)))


def bare_code(source: bytes) -> bytes:
    """The source without its comments and literals. Each line keeps its number."""
    return COMMENT_OR_LITERAL.sub(lambda text: b"\n" * text[0].count(b"\n"), source)


def without_comments(source: bytes) -> bytes:
    return COMMENT_OR_LITERAL.sub(lambda text: b" " if is_comment(text) else text[0], source)


def without_commented_freopen(text: re.Match[bytes]) -> bytes:
    """`freopen` is safe in a comment, as SWEA's own template has one there."""
    return text[0].replace(b"freopen", b"") if is_comment(text) else text[0]


def is_comment(text: re.Match[bytes]) -> bool:
    return text[0].startswith(b"/")
