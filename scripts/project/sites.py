"""The rules of each judge's site."""

from __future__ import annotations

from dataclasses import dataclass, replace

from .toolchain import CPP_FLAGS, LARGE_STACK, MB


@dataclass(frozen=True)
class Site:
    """The default values apply to a site whose rules are not known."""

    # The name as the user typed it, or "" if there is none.
    name: str = ""
    is_known: bool = False
    source_limit: int | None = None
    takes_rust: bool = True
    port_stack: int = LARGE_STACK
    port_flags: tuple[str, ...] = CPP_FLAGS
    # Whether two extra spaces at the end of a line are a presentation error.
    refuses_padding: bool = False
    # Patterns that may get a file rejected, even inside a longer word or a comment.
    risky_words: tuple[str, ...] = ()


BAEKJOON = Site(
    is_known=True,
    source_limit=512 * 1024,
    port_flags=("-std=gnu++14", "-DONLINE_JUDGE", "-DBOJ"),
    # This rule comes from users' reports, and not from the site itself.
    refuses_padding=True,
)
SYSTEM_CALLS = ("system", "exec", "asm", "fork", r"#\s*pragma")
FILE_INPUT = ("open", "fstream", "fread", "fgets")
SWEA = Site(
    is_known=True,
    source_limit=102_400,
    takes_rust=False,
    port_stack=MB,
    risky_words=SYSTEM_CALLS + FILE_INPUT,
)
SITES = {
    "baekjoon": BAEKJOON,
    "boj": BAEKJOON,
    "백준": BAEKJOON,
    "swea": SWEA,
    "swexpertacademy": SWEA,
}


def site_named(name: str) -> Site:
    """Letter case and spaces do not matter."""
    return replace(SITES.get("".join(name.lower().split()), Site()), name=name)
