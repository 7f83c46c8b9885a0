"""Finds the sample pairs, runs a program within limits, compares, and gives a result."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from project.metadata import DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT, Metadata, Site, is_time_limit
from project.toolchain import Program, scratch_folder
from project.workspace import Crate

from .runs import run_once
from .samples import Sample, find_samples
from .verdicts import Result, assess


@dataclass
class Trial:
    """What every program of one problem is held to."""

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


def parse_with_shared_options(parser: ArgumentParser) -> Namespace:
    """Adds the arguments that judge.py and bundle.py share."""
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help="a crate, its folder or its number (default: all)"
    )
    parser.add_argument(
        "--samples", type=Path, metavar="PATH", help="a folder or one input, in place of samples/"
    )
    parser.add_argument(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help=f"for each sample (default: the crate's time-limit, or {DEFAULT_TIME_LIMIT:g})",
    )
    arguments = parser.parse_intermixed_args()
    if arguments.samples and len(arguments.names) != 1:
        parser.error("--samples needs exactly one NAME")
    if arguments.time_limit is not None and not is_time_limit(arguments.time_limit):
        parser.error(f"--time-limit must be above 0 and at most {MAX_TIME_LIMIT}")
    return arguments


def trial_of(crate: Crate, metadata: Metadata, arguments: Namespace) -> Trial:
    samples = find_samples(arguments.samples or crate.folder / "samples")
    time_limit = arguments.time_limit or metadata.time_limit
    return Trial(samples, time_limit, metadata.tolerance, metadata.rules)
