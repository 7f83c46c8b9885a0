"""Inputs for scripts/bench.py."""

from random import Random

MAPS, SIDE, STATIONS, HOUSE_SHARE = 20_000, 50, 50, 0.3
# Turns a random byte into a house or an empty cell.
TERRAIN = bytes(ord("H" if byte < 256 * HOUSE_SHARE else "X") for byte in range(256))


def one_map(random: Random) -> str:
    cells = bytearray(random.randbytes(SIDE * SIDE).translate(TERRAIN))
    for at in random.sample(range(len(cells)), STATIONS):
        cells[at] = random.choice(b"ABC")
    rows = (cells[at : at + SIDE].decode() for at in range(0, len(cells), SIDE))
    return "\n".join([str(SIDE), *rows]) + "\n"


def many_maps(random: Random) -> str:
    return f"{MAPS}\n" + "".join(one_map(random) for _ in range(MAPS))


TIMED = {"20,000 maps of 50x50": many_maps}
