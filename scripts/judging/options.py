"""The command-line options that judge.py and bundle.py share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from project.console import Failure, shown
from project.metadata import DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT, Metadata, is_time_limit
from project.workspace import Crate

from .samples import NoSamples, find_samples
from .trial import Trial


def parse_with_shared_options(parser: ArgumentParser) -> Namespace:
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="a crate's name, folder or problem number (default: all crates)",
    )
    parser.add_argument(
        "--samples",
        type=Path,
        metavar="PATH",
        help="use this folder or input file in place of samples/",
    )
    parser.add_argument(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help=f"limit each sample (default: the crate's time-limit, or {DEFAULT_TIME_LIMIT:g})",
    )
    arguments = parser.parse_intermixed_args()
    if arguments.samples and len(arguments.names) != 1:
        parser.error("--samples needs exactly one NAME")
    if arguments.time_limit is not None and not is_time_limit(arguments.time_limit):
        parser.error(f"--time-limit must be above 0 and at most {MAX_TIME_LIMIT}")
    return arguments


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
    is_limit_set = arguments.time_limit is not None or "time-limit" in crate.judge
    return Trial(samples, time_limit, metadata.tolerance, metadata.site, is_limit_set)
