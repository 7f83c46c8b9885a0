"""Inputs for scripts/bench.py."""

from functools import partial
from random import Random


def solvable_pair(side: int, random: Random) -> str:
    """B is A after each possible move has been made with probability one half."""
    before = [random.getrandbits(side) for _ in range(side)]
    after = before.copy()
    for top in range(side - 2):
        moves = random.getrandbits(side - 2)
        for row in range(top, top + 3):
            after[row] ^= moves ^ moves << 1 ^ moves << 2
    return f"{side} {side}\n" + "".join(f"{row:0{side}b}\n" for row in before + after)


TIMED = {"a solvable 1,000x1,000 pair": partial(solvable_pair, 1000)}
COUNTED = {"a solvable 50x50 pair": partial(solvable_pair, 50)}
