"""The command-line options that judge.py and bundle.py share."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from project.metadata import DEFAULT_TIME_LIMIT, MAX_TIME_LIMIT, is_time_limit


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
