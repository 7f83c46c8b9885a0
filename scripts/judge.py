"""Builds each problem's Rust solution and its C++ port, and runs them on the samples."""

import argparse
import sys

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from diagnosis.buffering import warn_of_exits
from diagnosis.causes import Examiner
from diagnosis.port_causes import PortExaminer
from diagnosis.rust_causes import RustExaminer
from judging.options import parse_with_shared_options
from judging.reports import add_to_report, details, headline, total
from judging.trial import trial_of
from judging.verdicts import is_failure, succeeded
from project.console import Failure, run_script, tell, understands_colour
from project.metadata import Metadata
from project.ports import compile_port
from project.selection import select_problems
from project.toolchain import Skipped, scratch_folder
from project.workspace import Crate, load_crates


def judge_crate(crate: Crate, metadata: Metadata, arguments: argparse.Namespace) -> list[str]:
    trial = trial_of(crate, metadata, arguments)
    verdicts = []
    if crate.has_rust:
        verdicts += judge_program(RustExaminer(crate, trial, crate.build()))
        # A failure's own report names the exit, if it fits what went wrong.
        if not any(map(is_failure, verdicts)):
            warn_of_exits(crate)
    if metadata.port:
        with scratch_folder() as scratch:
            try:
                program = compile_port(metadata.port, metadata.site, scratch, crate.has_rust)
            except Skipped as skipped:
                print(f"{crate.name} (port {metadata.port.name}): {skipped}")
            except Failure as failure:
                raise Failure(f"{metadata.port.name}: {failure}") from None
            else:
                verdicts += judge_program(PortExaminer(crate, trial, program, metadata.port))
    return verdicts


def judge_program(examiner: Examiner) -> list[str]:
    """Prints each report as it comes, and returns the verdicts."""
    trial, colour = examiner.trial, understands_colour()
    verdicts = []
    for sample in trial.samples:
        with trial.judge(examiner.program, sample) as result:
            print(headline(result, examiner.label, colour))
            add_to_report(details(result, trial), print)
            examiner.finish_report(result, print)
        verdicts.append(result.verdict)
    return verdicts


def main() -> bool:
    arguments = parse_with_shared_options(argparse.ArgumentParser(description=__doc__))
    judged: list[list[str]] = []
    broken = []
    for crate in select_problems(load_crates(), arguments.names):
        try:
            metadata = Metadata.of(crate)
            if metadata.skip_samples and not arguments.names:
                print(f"{crate.name} was not judged, as it has `skip-samples = true`")
            else:
                judged.append(judge_crate(crate, metadata, arguments))
        except Failure as failure:
            tell(f"error: {crate.name}: {failure}")
            broken.append(crate.name)
    if judged:
        errors = f", not counting {', '.join(broken)}, which had an error" if broken else ""
        print(total([verdict for verdicts in judged for verdict in verdicts]) + errors)
    return not broken and all(map(succeeded, judged))


if __name__ == "__main__":
    run_script(main)
