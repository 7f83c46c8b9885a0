"""Builds the binaries and runs them against their sample files."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging import DEFAULT_TIME_LIMIT, Result, judge_folder, succeeded, total
from project.console import Failure, run_script
from project.workspace import add_names_argument, load_crates, select_problems

MAX_TIME_LIMIT = 3600


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add_names_argument(parser)
    parser.add_argument(
        "--samples", type=Path, metavar="FOLDER", help="use this folder's .in and .out files"
    )
    parser.add_argument(
        "--time-limit",
        type=float,
        default=DEFAULT_TIME_LIMIT,
        metavar="SECONDS",
        help="for each sample (default: %(default)g)",
    )
    arguments = parser.parse_intermixed_args()
    if arguments.samples and len(arguments.names) != 1:
        parser.error("--samples needs exactly one NAME")
    if not 0 < arguments.time_limit <= MAX_TIME_LIMIT:
        parser.error(f"--time-limit must be above 0 and at most {MAX_TIME_LIMIT}")
    return arguments


def main() -> bool:
    arguments = parse_arguments()
    colour = sys.stdout.isatty() and not os.environ.get("NO_COLOR")
    results: list[Result] = []
    passed = True
    for crate in select_problems(load_crates(), arguments.names):
        first = len(results)
        try:
            folder = arguments.samples or crate.folder / "samples"
            for result in judge_folder(crate.build(), folder, arguments.time_limit):
                print(result.report(colour))
                results.append(result)
        except Failure as failure:
            print(f"error: {crate.name}: {failure}", file=sys.stderr)
        passed &= succeeded(results[first:])
    print(total(results))
    return passed


if __name__ == "__main__":
    run_script(main)
