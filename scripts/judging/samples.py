"""Finds the sample inputs, and pairs each with its answer."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from pathlib import Path

from project.console import Failure, shown, tell

from .runs import printed_lines

INPUT_WORD = re.compile(r"(input|(?<![a-z])in(?![a-z]))", re.IGNORECASE | re.ASCII)
ANSWER_WORD = re.compile(r"output|(?<![a-z])(out|ans|answer)(?![a-z])", re.IGNORECASE | re.ASCII)
ANSWER_SUFFIXES = (".txt", ".out", ".ans")
# The words that an answer's name may have in place of an input's, with the likeliest first.
ANSWER_WORDS = {"input": ["output", "out", "ans"], "in": ["out", "output", "ans"]}
# new.py writes this answer. No solution prints it, so none passes until the sample is filled in.
PLACEHOLDER = "Replace this line with the sample output."


class NoSamples(Failure):
    """There is no input to run."""


@dataclass
class Sample:
    input: Path
    answer: Path | None
    # Whether the two were paired although their names do not match.
    is_guess: bool = False

    @cached_property
    def has_placeholder(self) -> bool:
        return self.answer is not None and PLACEHOLDER in "".join(printed_lines(self.answer))


def find_samples(place: Path) -> list[Sample]:
    """`place` is one input file, or a folder whose subfolders count too."""
    if place.is_file():
        for sample in samples_among(files_in(place.parent)):
            # The folder may spell the name in another case or Unicode form than it was typed.
            if sample.input.samefile(place):
                return [replace(sample, input=place)]
        return [Sample(place, None)]
    if not place.is_dir():
        raise NoSamples(f"no samples: {shown(place)} does not exist")
    samples, strays = [], []
    for folder in [place, *filter(Path.is_dir, visible(place))]:
        files = files_in(folder)
        found = samples_among(files)
        used = {file for sample in found for file in (sample.input, sample.answer)}
        samples += found
        strays += [file for file in files if file not in used and has_answer_suffix(file)]
    if strays:
        names = ", ".join(map(shown, strays))
        tell(f"note: these files are not used, as no input has a matching name: {names}")
    if deeper := sorted({shown(file.parent) for file in deeper_inputs(place)}):
        names = ", ".join(deeper)
        tell(f"note: these folders are not used, as they are more than one folder down: {names}")
    if not samples:
        raise NoSamples(f"no samples: {shown(place)} holds no file such as 1.in or input.txt")
    return samples


def deeper_inputs(place: Path) -> Iterator[Path]:
    for file in filter(is_input, place.glob("*/*/**/*")):
        if not any(part.startswith(".") for part in file.relative_to(place).parts):
            yield file


def samples_among(files: list[Path]) -> list[Sample]:
    """The samples of one folder."""
    candidates = possible_answers(files)
    inputs = list(filter(is_input, files))
    answers = pair_by_name(inputs, candidates)
    # Beside other inputs, a spare file is more often a program's output or a second download.
    if len(inputs) == 1 and not any(answer.suffix for answer in answers.values()):
        spare = [file for file in candidates if is_answer(file) and file not in inputs]
        if spare and answers:
            # `output` may be the answer and `my_output.txt` a program's, or the other way round.
            raise Failure(
                f"either {shown(answers[inputs[0]])} or {shown(spare[0])} may be the answer to "
                f"{inputs[0].name}; remove or rename one"
            )
        if len(spare) == 1:
            return [Sample(inputs[0], spare[0], is_guess=True)]
    taken = set(answers.values())
    return [Sample(file, answers.get(file)) for file in inputs if file not in taken]


def possible_answers(files: list[Path]) -> list[Path]:
    names = {file: Path(without_txt(file.name)) for file in files}
    # If 1.ans exists, then 1.out is what some program printed.
    printed = {name.with_suffix(".out") for name in names.values() if name.suffix.lower() == ".ans"}
    return [
        file
        for file, name in names.items()
        if name.suffix.lower() != ".in" and name.with_suffix(name.suffix.lower()) not in printed
    ]


def without_txt(name: str) -> str:
    """Notepad adds `.txt` to any name."""
    return re.sub(r"(\.txt)+$", "", name, flags=re.IGNORECASE)


def pair_by_name(inputs: list[Path], candidates: list[Path]) -> dict[Path, Path]:
    """Finds each input's answer. The closest names pair first, and no file pairs twice."""
    spellings: dict[str, list[Path]] = {}
    for file in candidates:
        spellings.setdefault(without_txt(file.name).lower(), []).append(file)
    offers = []
    for file in inputs:
        for distance, name in enumerate(answer_names(file)):
            for answer in spellings.get(without_txt(name).lower(), []):
                differs_in_ending = answer.name.lower() != name.lower()
                differs_in_case = answer.name != name
                rank = (not answer.suffix, differs_in_ending, distance, differs_in_case)
                offers.append((rank, file, answer))
    answers, taken = {}, set[Path]()
    for _, file, answer in sorted(offers):
        if taken.isdisjoint([file, answer]):
            answers[file] = answer
            taken.update([file, answer])
    return answers


def is_answer(file: Path) -> bool:
    return has_answer_suffix(file) and bool(ANSWER_WORD.search(file.name))


def has_answer_suffix(file: Path) -> bool:
    return file.suffix.lower() in ANSWER_SUFFIXES


def is_input(file: Path) -> bool:
    return file.suffix.lower() in (".in", ".txt") and bool(INPUT_WORD.search(file.name))


def answer_names(file: Path) -> Iterator[str]:
    """The names that an answer may have, best first: `input1.out` comes before `output1.out`."""
    parts = INPUT_WORD.split(file.name)
    choices = [[part, *ANSWER_WORDS.get(part.lower(), [])] for part in parts]
    return (name for name in map("".join, product(*choices)) if name != file.name)


def files_in(folder: Path) -> list[Path]:
    return [path for path in visible(folder) if path.is_file()]


def visible(folder: Path) -> list[Path]:
    paths = (path for path in folder.iterdir() if not path.name.startswith("."))
    return sorted(paths, key=natural_order)


def natural_order(path: Path) -> tuple[list[int | str], str]:
    """Sorts numbers by their value, so that 2 comes before 10."""
    parts = re.split(r"(\d+)", path.stem.lower())
    return [int(part) if part.isdecimal() else part for part in parts], path.name
