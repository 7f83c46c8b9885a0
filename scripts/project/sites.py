"""What each judge takes, and how it runs it."""

from __future__ import annotations

import re
from dataclasses import dataclass

MB = 1024 * 1024
# Baekjoon lets the stack grow to the problem's memory limit.
LARGE_STACK = 256 * MB


@dataclass
class Site:
    source_limit: int | None = None
    takes_rust: bool = True
    port_stack: int = LARGE_STACK
    # Patterns that may get a file rejected, even inside a longer word or a comment.
    risky_words: tuple[str, ...] = ()

    def risky_words_in(self, source: bytes) -> list[str]:
        words = re.findall(rb"(?:#[ \t]*)?\w+", source)
        return [
            word
            for word in dict.fromkeys(word.decode() for word in words)
            if any(re.search(pattern, word, re.IGNORECASE) for pattern in self.risky_words)
        ]


SYSTEM_CALLS = ("system", "exec", "asm", "fork", r"#\s*pragma")
FILE_INPUT = ("open", "fstream", "fread", "fgets")
SITES = {
    "baekjoon": Site(source_limit=512 * 1024),
    "swea": Site(102_400, takes_rust=False, port_stack=MB, risky_words=SYSTEM_CALLS + FILE_INPUT),
}
