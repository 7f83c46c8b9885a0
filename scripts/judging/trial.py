"""Runs a program on each of a problem's samples."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from project.sites import Site
from project.toolchain import Program, scratch_folder

from .runs import run_once
from .samples import Sample
from .verdicts import Result, assess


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

    def judge_sample(self, program: Program, sample: Sample) -> Result:
        with scratch_folder() as scratch:
            run = run_once(program, sample.input, self.time_limit, scratch)
            return assess(run, sample, self.tolerance, self.site)
