"""Builds each solution, and its C++ port if it has one, and runs them on the samples."""

import argparse
import sys

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging.options import parse_with_shared_options, trial_of
from judging.overflow import OverflowFinder
from judging.verdicts import UNCHECKED, Result, succeeded, total
from project.console import Failure, run_script, tell, understands_colour
from project.metadata import Metadata
from project.ports import compile_port
from project.selection import select_problems
from project.toolchain import Skipped, scratch_folder
from project.workspace import Crate, load_crates


def judge_crate(
    crate: Crate, metadata: Metadata, arguments: argparse.Namespace, results: list[Result]
) -> None:
    """Prints each result as it comes, and adds it to `results`."""
    colour = understands_colour()

    def show(result: Result, label: str = "") -> None:
        print(result.report(colour, label))
        results.append(result)

    trial = trial_of(crate, metadata, arguments)
    overflows = OverflowFinder(crate, trial.time_limit)
    for result in trial.judge(crate.build()):
        if result.verdict in ("WA", UNCHECKED):
            result.details += overflows.describe(result.sample)
        show(result)
    if metadata.port:
        label = f"(port {metadata.port.name})"
        with scratch_folder() as scratch:
            try:
                for result in trial.judge(compile_port(metadata.port, metadata.site, scratch)):
                    show(result, label)
            except Skipped as skipped:
                print(f"{crate.name} {label}: {skipped}")
            except Failure as failure:
                raise Failure(f"{metadata.port.name}: {failure}") from None


def main() -> bool:
    arguments = parse_with_shared_options(argparse.ArgumentParser(description=__doc__))
    results: list[Result] = []
    passed = True
    for crate in select_problems(load_crates(), arguments.names):
        first = len(results)
        try:
            metadata = Metadata.of(crate)
            if metadata.skip_samples and not arguments.names:
                print(f"{crate.name} was not judged, as it has `skip-samples = true`")
                continue
            judge_crate(crate, metadata, arguments, results)
        except Failure as failure:
            tell(f"error: {crate.name}: {failure}")
            passed = False
        passed &= succeeded(results[first:])
    print(total(results))
    return passed


if __name__ == "__main__":
    run_script(main)
