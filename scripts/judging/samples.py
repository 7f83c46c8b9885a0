"""Finds the sample inputs, and pairs each with its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from project.console import Failure, shown, tell

INPUT_WORD = re.compile(r"(input|(?<![a-z])in(?![a-z]))", re.IGNORECASE | re.ASCII)
# The closest counterpart comes first.
ANSWER_WORDS = {"input": ["output", "out", "ans"], "in": ["out", "output", "ans"]}


@dataclass
class Sample:
    input: Path
    answer: Path | None


def find_samples(place: Path) -> list[Sample]:
    """`place` is one input file, or a folder whose subfolders count too."""
    if place.is_file():
        return [Sample(place, pair(files_in(place.parent)).get(place))]
    if not place.is_dir():
        raise Failure(f"no samples: {shown(place)} does not exist")
    samples, strays = [], []
    for folder in [place, *filter(Path.is_dir, visible(place))]:
        files = files_in(folder)
        answers = pair(files)
        answer_files = set(answers.values())
        for file in files:
            if file in answer_files:
                continue
            if is_input(file):
                samples.append(Sample(file, answers.get(file)))
            elif file.suffix.lower() in (".txt", ".out", ".ans"):
                strays.append(shown(file))
    if strays:
        tell(f"note: not used, as no input pairs with them: {', '.join(strays)}")
    if not samples:
        raise Failure(f"no samples: {shown(place)} holds no file such as 1.in or input.txt")
    return samples


def pair(files: list[Path]) -> dict[Path, Path]:
    """Each input's answer. The closest names pair first, and no file pairs twice."""
    spellings: dict[str, list[Path]] = {}
    for file in files:
        if file.suffix.lower() != ".in":
            spellings.setdefault(file.name.lower(), []).append(file)
    offers = [
        (rank, answer.name != name, file, answer)
        for file in filter(is_input, files)
        for rank, name in enumerate(answer_names(file))
        for answer in spellings.get(name.lower(), [])
    ]
    answers, taken = {}, set[Path]()
    for _, _, file, answer in sorted(offers):
        if taken.isdisjoint([file, answer]):
            answers[file] = answer
            taken.update([file, answer])
    return answers


def is_input(file: Path) -> bool:
    return file.suffix.lower() in (".in", ".txt") and bool(INPUT_WORD.search(file.name))


def answer_names(file: Path) -> Iterator[str]:
    """The last word changes first, so `input1.in` prefers `input1.out` to `output1.out`."""
    parts = INPUT_WORD.split(file.name)
    choices = [[part, *ANSWER_WORDS.get(part.lower(), [])] for part in parts]
    return (name for name in map("".join, product(*choices)) if name != file.name)


def files_in(folder: Path) -> list[Path]:
    return [path for path in visible(folder) if path.is_file()]


def visible(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(paths, key=natural_order)


def natural_order(path: Path) -> tuple[list[int | str], str]:
    """2 comes before 10."""
    parts = re.split(r"(\d+)", path.stem.lower())
    return [int(part) if part.isdecimal() else part for part in parts], path.name
