"""Inputs for the `sum` example in scripts/bench.py."""

from functools import partial
from random import Random

COUNT = 4_000_000


def counted(numbers: list[int]) -> str:
    return "\n".join(map(str, [len(numbers), *numbers])) + "\n"


def integers_below(bound: int, random: Random) -> str:
    return counted([random.getrandbits(64) * bound >> 64 for _ in range(COUNT)])


def mixed_integers(random: Random) -> str:
    lowest = random.choices([10**power for power in range(18)], k=COUNT)
    magnitudes = (low + (random.getrandbits(64) * 9 * low >> 64) for low in lowest)
    return counted([-number if random.getrandbits(1) else number for number in magnitudes])


TIMED = {
    "4 million one-digit integers": partial(integers_below, 10),
    "4 million integers below 100": partial(integers_below, 100),
    "4 million integers below 10^5": partial(integers_below, 10**5),
    "4 million integers below 10^9": partial(integers_below, 10**9),
    "4 million integers below 10^18": partial(integers_below, 10**18),
    "4 million signed integers of 1 to 18 digits": mixed_integers,
}
