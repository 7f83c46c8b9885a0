"""Builds each problem's Rust solution and its C++ port, and runs them on the samples."""

import argparse
import sys

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging.causes import Examiner
from judging.options import parse_with_shared_options
from judging.trial import trial_of
from judging.verdicts import Result, add_to_report, succeeded, total
from project.console import Failure, run_script, tell, understands_colour
from project.metadata import Metadata
from project.ports import compile_port
from project.selection import select_problems
from project.toolchain import Skipped, scratch_folder
from project.workspace import Crate, load_crates


def judge_crate(
    crate: Crate, metadata: Metadata, arguments: argparse.Namespace, results: list[Result]
) -> None:
    trial = trial_of(crate, metadata, arguments)
    if crate.has_rust:
        judge_program(Examiner(crate, trial, crate.build()), results)
    if metadata.port:
        with scratch_folder() as scratch:
            try:
                program = compile_port(metadata.port, metadata.site, scratch, crate.has_rust)
            except Skipped as skipped:
                print(f"{crate.name} (port {metadata.port.name}): {skipped}")
            except Failure as failure:
                raise Failure(f"{metadata.port.name}: {failure}") from None
            else:
                if program.warnings:
                    tell(program.warnings)
                judge_program(Examiner(crate, trial, program, metadata.port), results)


def judge_program(examiner: Examiner, results: list[Result]) -> None:
    """Prints each result as it comes, and adds it to `results`. One failure gets its causes."""
    colour = understands_colour()
    is_explained = False
    for result in examiner.results():
        print(result.report(colour))
        results.append(result)
        if not (result.failed and is_explained):
            add_to_report(examiner.causes(result), print)
        is_explained |= result.failed and not result.has_placeholder


def main() -> bool:
    arguments = parse_with_shared_options(argparse.ArgumentParser(description=__doc__))
    every_result: list[Result] = []
    passed = True
    for crate in select_problems(load_crates(), arguments.names):
        results: list[Result] = []
        try:
            metadata = Metadata.of(crate)
            if metadata.skip_samples and not arguments.names:
                print(f"{crate.name} was not judged, as it has `skip-samples = true`")
                continue
            judge_crate(crate, metadata, arguments, results)
        except Failure as failure:
            tell(f"error: {crate.name}: {failure}")
            passed = False
        passed &= succeeded(results)
        every_result += results
    if every_result:
        print(total(every_result))
    return passed


if __name__ == "__main__":
    run_script(main)
