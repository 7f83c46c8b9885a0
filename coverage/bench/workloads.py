"""Inputs for scripts/bench.py."""

from functools import partial
from random import Random

SIDE, STATIONS, HOUSE_SHARE = 50, 50, 0.3
# Turns a random byte into a house or an empty cell.
TERRAIN = bytes(ord("H" if byte < 256 * HOUSE_SHARE else "X") for byte in range(256))


def one_map(random: Random) -> str:
    cells = bytearray(random.randbytes(SIDE * SIDE).translate(TERRAIN))
    for at in random.sample(range(len(cells)), STATIONS):
        cells[at] = random.choice(b"ABC")
    rows = (cells[at : at + SIDE].decode() for at in range(0, len(cells), SIDE))
    return "\n".join([str(SIDE), *rows]) + "\n"


def maps(count: int, random: Random) -> str:
    return f"{count}\n" + "".join(one_map(random) for _ in range(count))


TIMED = {"20,000 maps of 50x50": partial(maps, 20_000)}
COUNTED = {"50 maps of 50x50": partial(maps, 50)}
