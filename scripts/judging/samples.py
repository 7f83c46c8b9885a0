"""Finds the sample inputs, and pairs each with its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, product
from pathlib import Path

from project.console import Failure, shown, tell

INPUT_WORD = re.compile(r"(input|(?<![a-z])in(?![a-z]))", re.IGNORECASE | re.ASCII)
ANSWER_WORD = re.compile(r"output|(?<![a-z])(out|ans|answer)(?![a-z])", re.IGNORECASE | re.ASCII)
ANSWER_SUFFIXES = (".txt", ".out", ".ans")
# The closest counterpart comes first.
ANSWER_WORDS = {"input": ["output", "out", "ans"], "in": ["out", "output", "ans"]}


@dataclass
class Sample:
    input: Path
    answer: Path | None


def find_samples(place: Path) -> list[Sample]:
    """`place` is one input file, or a folder whose subfolders count too."""
    if place.is_file():
        # The folder may spell the name in another case or Unicode form than it was typed.
        pairs = pair(files_in(place.parent)).items()
        return [Sample(place, next((out for file, out in pairs if file.samefile(place)), None))]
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
            elif file.suffix.lower() in ANSWER_SUFFIXES:
                strays.append(shown(file))
    if strays:
        tell(f"note: not used, as no input pairs with them: {', '.join(strays)}")
    if deeper := sorted({shown(file.parent) for file in deeper_inputs(place)}):
        tell(f"note: not used, as they are more than one folder down: {', '.join(deeper)}")
    if not samples:
        raise Failure(f"no samples: {shown(place)} holds no file such as 1.in or input.txt")
    return samples


def deeper_inputs(place: Path) -> Iterator[Path]:
    for file in filter(is_input, place.glob("*/*/**/*")):
        if not any(part.startswith(".") for part in file.relative_to(place).parts):
            yield file


def pair(files: list[Path]) -> dict[Path, Path]:
    """Each input's answer. The closest names pair first, and no file pairs twice."""
    # Beside 1.ans, 1.out is what some program printed.
    printed = {file.with_suffix(".out") for file in files if file.suffix.lower() == ".ans"}
    spellings: dict[str, list[Path]] = {}
    for file in files:
        if file.suffix.lower() != ".in" and file.with_suffix(file.suffix.lower()) not in printed:
            spellings.setdefault(file.name.lower(), []).append(file)
    offers = []
    for file in filter(is_input, files):
        for distance, name in enumerate(answer_names(file)):
            for answer in spellings.get(name.lower(), []):
                differs_in_case = answer.name != name
                offers.append((distance, differs_in_case, file, answer))
    answers, taken = {}, set[Path]()
    for *_, file, answer in sorted(offers):
        if taken.isdisjoint([file, answer]):
            answers[file] = answer
            taken.update([file, answer])

    # The last input and the last answer belong together, whatever their names.
    inputs = set(filter(is_input, files)) - taken
    spare = set(filter(is_answer, chain(*spellings.values()))) - taken - inputs
    if len(inputs) == len(spare) == 1:
        answers[inputs.pop()] = spare.pop()
    return answers


def is_answer(file: Path) -> bool:
    return file.suffix.lower() in ANSWER_SUFFIXES and bool(ANSWER_WORD.search(file.name))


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
