"""Decides the verdict of a finished run."""

from __future__ import annotations

from dataclasses import dataclass

from project.sites import Site

from .compare import first_padded_line, wrong_lines
from .runs import Run
from .samples import Sample

# The verdict of a sample that has no answer.
UNCHECKED = "--"


@dataclass
class Result:
    sample: Sample
    run: Run
    verdict: str
    # The examiner sets this. Some checks are slow, so only a program's first failure gets them.
    is_first_failure: bool = False

    @property
    def failed(self) -> bool:
        return is_failure(self.verdict)


def verdict_of(run: Run, sample: Sample, tolerance: float | None, site: Site) -> str:
    if verdict := bad_ending(run):
        return verdict
    if sample.answer is None:
        return UNCHECKED
    if any(wrong_lines(sample.answer, run.stdout, tolerance)):
        return "WA"
    if site.refuses_padding and first_padded_line(sample.answer, run.stdout):
        return "PE"
    return "AC"


def bad_ending(run: Run) -> str | None:
    """The verdicts that need no answer."""
    if run.printed_too_much():
        return "OLE"
    if run.seconds >= run.time_limit:
        return "TLE"
    return "RE" if run.crashed() else None


def is_failure(verdict: str) -> bool:
    return verdict not in ("AC", UNCHECKED)


def succeeded(verdicts: list[str]) -> bool:
    """Whether something passed and nothing failed."""
    return set(verdicts) - {UNCHECKED} == {"AC"}
