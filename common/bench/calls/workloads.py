"""Inputs for the `calls` example in scripts/bench.py."""

from functools import partial
from random import Random

COUNT = 2_000_000
ROWS, ROW_WIDTH = 10_000, 500
# Turns a random byte into a letter.
LETTERS = bytes(ord("a") + byte % 26 for byte in range(256))
HANGUL = [chr(code) for code in range(ord("가"), ord("힣") + 1)]


def listed(kind: str, items: list[str]) -> str:
    return "\n".join([f"{kind} {len(items)}", *items]) + "\n"


def integers(values: range, random: Random) -> str:
    return listed("integers", list(map(str, random.choices(values, k=COUNT))))


def reals(random: Random) -> str:
    return listed("reals", [f"{random.uniform(-1000, 1000):.6f}" for _ in range(COUNT)])


def letters(kind: str, count: int, shortest: int, longest: int, random: Random) -> str:
    lengths = random.choices(range(shortest, longest + 1), k=count)
    return listed(kind, [random.randbytes(size).translate(LETTERS).decode() for size in lengths])


def korean_words(random: Random) -> str:
    lengths = random.choices(range(1, 6), k=COUNT)
    return listed("words", ["".join(random.choices(HANGUL, k=size)) for size in lengths])


def spaced_rows(random: Random) -> str:
    rows = (f"{random.getrandbits(ROW_WIDTH):0{ROW_WIDTH}b}" for _ in range(ROWS))
    return listed("rows", list(map(" ".join, rows)))


def commands(random: Random) -> str:
    forms = random.choices(["push {}", "pop", "size", "empty"], weights=[3, 1, 1, 1], k=COUNT)
    return listed("commands", [form.format(random.randint(1, 100_000)) for form in forms])


TIMED = {
    "`int`, 2 million below 100": partial(integers, range(100)),
    "`int`, 2 million signed, to a million": partial(integers, range(-(10**6), 10**6 + 1)),
    "`parse::<f64>`, 2 million with six decimals": reals,
    "`word`, 2 million of 2 letters": partial(letters, "words", COUNT, 2, 2),
    "`word`, 2 million of 2 to 15 letters": partial(letters, "words", COUNT, 2, 15),
    "`word`, 2 million of 1 to 5 Korean letters": korean_words,
    "`word`, 40 of 500,000 letters": partial(letters, "words", 40, 500_000, 500_000),
    "`line`, 2 million of 1 to 30 letters": partial(letters, "lines", COUNT, 1, 30),
    "`row`, 10,000 of 500 cells with spaces": spaced_rows,
    "`word` and `int`, 2 million commands such as `push 5`": commands,
}
