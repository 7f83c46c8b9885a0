"""Runs a program on each of a problem's samples."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Iterator
from dataclasses import dataclass, replace
from time import perf_counter

from project.console import Failure, shown
from project.metadata import Metadata
from project.sites import Site
from project.toolchain import Program, scratch_folder
from project.workspace import Crate

from .runs import run_once
from .samples import NoSamples, Sample, find_samples
from .verdicts import Result, assess

MAX_REPEATS = 10


@dataclass
class Trial:
    """The samples and the rules that every program for one problem must pass."""

    samples: list[Sample]
    time_limit: float
    tolerance: float | None
    site: Site = Site()

    def judge(self, program: Program) -> Iterator[Result]:
        for sample in self.samples:
            result = self.judge_sample(program, sample)
            if result.verdict == "TLE" and sample is self.samples[0]:
                # A new binary's first start may have waited for a virus scan.
                result = self.judge_sample(program, sample)
            yield result

    def repeat(self, program: Program, sample: Sample) -> Iterator[Result]:
        """All these runs share one time limit, so a run that it cuts short has no result."""
        deadline = perf_counter() + self.time_limit
        for _ in range(MAX_REPEATS):
            time_left = max(0, deadline - perf_counter())
            result = replace(self, time_limit=time_left).judge_sample(program, sample)
            if result.verdict == "TLE":
                return
            yield result

    def judge_sample(self, program: Program, sample: Sample) -> Result:
        with scratch_folder() as scratch:
            run = run_once(program, sample.input, self.time_limit, scratch)
            return assess(run, sample, self.tolerance, self.site)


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
    return Trial(samples, time_limit, metadata.tolerance, metadata.site)
