"""The arguments that judge.py and bundle.py share."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

from project.metadata import DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT, Metadata, is_time_limit
from project.workspace import Crate

from . import Trial
from .samples import find_samples


def parse_with_shared_options(parser: ArgumentParser) -> Namespace:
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
    return Trial(samples, arguments.time_limit or metadata.time_limit, metadata.tolerance)
