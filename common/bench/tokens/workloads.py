"""Inputs for the `tokens` example in scripts/bench.py."""

from functools import partial
from random import Random

COUNT = 2_000_000


def lines_of(width: int, random: Random) -> str:
    numbers = list(map(str, random.choices(range(10**9), k=COUNT)))
    lines = (" ".join(numbers[start : start + width]) for start in range(0, COUNT, width))
    return "\n".join([str(COUNT), *lines]) + "\n"


LAYOUTS = {
    "one to a line": partial(lines_of, 1),
    "three to a line": partial(lines_of, 3),
    "all on one line": partial(lines_of, COUNT),
}
TIMED = {f"against cin, {layout}": generate for layout, generate in LAYOUTS.items()}
