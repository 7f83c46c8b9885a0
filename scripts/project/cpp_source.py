"""Tells a C++ file's code from its comments, and finds the words that a site may reject."""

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


def risky_words_in(source: bytes, site: Site) -> list[str]:
    source = COMMENT_OR_LITERAL.sub(without_commented_freopen, source)
    words = dict.fromkeys(word.decode() for word in re.findall(rb"(?:#[ \t]*)?\w+", source))
    return [
        word
        for word in words
        if any(re.search(pattern, word, re.IGNORECASE) for pattern in site.risky_words)
    ]


def freopen_lines(source: bytes) -> list[int]:
    """The numbers of the lines that call `freopen`, outside comments and literals."""
    code = COMMENT_OR_LITERAL.sub(lambda text: b"\n" * text[0].count(b"\n"), source)
    return [number for number, line in enumerate(code.split(b"\n"), 1) if b"freopen" in line]


def without_comments(source: bytes) -> bytes:
    return COMMENT_OR_LITERAL.sub(lambda text: b" " if is_comment(text) else text[0], source)


def without_commented_freopen(text: re.Match[bytes]) -> bytes:
    """`freopen` is safe in a comment, as SWEA's own template has one there."""
    return text[0].replace(b"freopen", b"") if is_comment(text) else text[0]


def is_comment(text: re.Match[bytes]) -> bool:
    return text[0].startswith(b"/")
