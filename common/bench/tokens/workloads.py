"""Inputs for the `tokens` example in scripts/bench.py."""

from random import Random

COUNT = 2_000_000


def one_to_a_line(random: Random) -> str:
    """Puts one number on each line, which is the slower layout for `Tokens`."""
    return "\n".join(map(str, [COUNT, *random.choices(range(10**9), k=COUNT)])) + "\n"


TIMED = {"2 million integers below 10^9, one to a line": one_to_a_line}
