"""Finds the words in a C++ file that a site may reject."""

import re

from .sites import Site

# Literals are matched too, so that the `//` in a string starts no comment.
COMMENT_OR_LITERAL = re.compile(rb"""//.*|/\*[\s\S]*?\*/|"(\\.|[^"\\\n])*"|'\\?.'""")


def risky_words_in(source: bytes, site: Site) -> list[str]:
    source = COMMENT_OR_LITERAL.sub(without_commented_freopen, source)
    words = dict.fromkeys(word.decode() for word in re.findall(rb"(?:#[ \t]*)?\w+", source))
    return [
        word
        for word in words
        if any(re.search(pattern, word, re.IGNORECASE) for pattern in site.risky_words)
    ]


def without_commented_freopen(text: re.Match[bytes]) -> bytes:
    """`freopen` is safe in a comment, as SWEA's own template has one there."""
    return text[0].replace(b"freopen", b"") if text[0].startswith(b"/") else text[0]
