"""Runs a program on a problem's samples. A result's output lasts only until its block ends."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter
from typing import Callable, TypeVar

from project.console import Failure, shown
from project.metadata import DEFAULT_TIME_LIMIT, Metadata
from project.sites import Site
from project.toolchain import Program
from project.workspace import Crate

from .runs import LARGE_WRITE, Run, run_once
from .samples import NoSamples, Sample, find_samples
from .verdicts import Result, bad_ending, is_failure, verdict_of

MAX_REPEATS = 10
Seen = TypeVar("Seen")


@dataclass
class Trial:
    """The samples and the rules that every program for one problem must pass."""

    samples: list[Sample]
    time_limit: float
    tolerance: float | None
    site: Site = Site()
    # This follows the limit in the report of a TLE.
    limit_advice: str = ""

    @contextmanager
    def judge(self, program: Program, sample: Sample) -> Iterator[Result]:
        # A new binary's first start may wait for a virus scan, so its TLE gets a second try.
        for is_last_try in (sample is not self.samples[0], True):
            with run_once(program, sample.input, self.time_limit) as run:
                verdict = self.verdict(sample, run)
                if verdict != "TLE" or is_last_try:
                    yield Result(sample, run, verdict)
                    return

    def verdict(self, sample: Sample, run: Run) -> str:
        verdict = verdict_of(run, sample, self.tolerance, self.site)
        if is_failure(verdict):
            run.require_free_space(LARGE_WRITE)
        return verdict

    def fails(self, sample: Sample, run: Run) -> bool:
        return is_failure(self.verdict(sample, run))

    def repeat_until(
        self, look: Callable[[Run], Seen], program: Program, sample: Sample
    ) -> Seen | None:
        """Runs the sample again until `look` finds something. All the runs share one time limit."""
        deadline = perf_counter() + self.time_limit
        for _ in range(MAX_REPEATS):
            with run_once(program, sample.input, max(0, deadline - perf_counter())) as run:
                if bad_ending(run) == "TLE":
                    break
                if seen := look(run):
                    return seen
        return None


def trial_of(crate: Crate, metadata: Metadata, arguments: Namespace) -> Trial:
    """An option overrides the crate's own setting."""
    try:
        samples = find_samples(arguments.samples or crate.folder / "samples")
    except NoSamples as no_samples:
        if arguments.samples or metadata.skip_samples:
            raise
        advice = f"if the problem has none, set `skip-samples = true` in {shown(crate.manifest)}"
        raise Failure(f"{no_samples}; {advice}") from None
    time_limit = arguments.time_limit or metadata.time_limit
    if time_limit:
        return Trial(samples, time_limit, metadata.tolerance, metadata.site)
    advice = f"; if the problem allows more, set `time-limit` in {shown(crate.manifest)}"
    return Trial(samples, DEFAULT_TIME_LIMIT, metadata.tolerance, metadata.site, advice)
