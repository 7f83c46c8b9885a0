"""Inputs for the `words` example in scripts/bench.py."""

from random import Random

COUNT, LONGEST = 2_000_000, 20
# Turns a random byte into a letter.
LETTERS = bytes(ord("a") + byte % 26 for byte in range(256))


def words(random: Random) -> str:
    lengths = random.choices(range(1, LONGEST + 1), k=COUNT)
    lines = (random.randbytes(length).translate(LETTERS) for length in lengths)
    return f"{COUNT}\n" + b"\n".join(lines).decode() + "\n"


TIMED = {"2 million words of 1 to 20 letters": words}
