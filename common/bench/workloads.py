"""Inputs for the `sum` example in scripts/bench.py."""

from random import Random

COUNT = 4_000_000


def counted(numbers: list[int]) -> str:
    return "\n".join(map(str, [len(numbers), *numbers])) + "\n"


def long_integers(random: Random) -> str:
    return counted([random.randrange(10**18) for _ in range(COUNT)])


def mixed_integers(random: Random) -> str:
    bounds = [(10**power if power else 0, 10 ** (power + 1)) for power in range(18)]
    magnitudes = (random.randrange(*bound) for bound in random.choices(bounds, k=COUNT))
    return counted([-number if random.getrandbits(1) else number for number in magnitudes])


TIMED = {
    "4 million integers below 10^18": long_integers,
    "4 million signed integers of 1 to 18 digits": mixed_integers,
}
