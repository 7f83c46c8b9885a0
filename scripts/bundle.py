"""Writes each solution to target/submissions/ as one checked, paste-ready file."""

from __future__ import annotations

import argparse
import os
import sys
from pathlib import Path
from typing import Callable, TextIO

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from bundler import bundle
from judging import DEFAULT_TIME_LIMIT, judge_folder, succeeded, total
from project import clipboard
from project.console import Failure, run_script, shown
from project.sites import Destination
from project.toolchain import TARGET, MissingTool, compile_cpp, compile_rust, scratch_folder
from project.workspace import Crate, add_names_argument, load_crates, select_problems

SUBMISSIONS = TARGET / "submissions"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add_names_argument(parser)
    parser.add_argument("--stdout", action="store_true", help="print the checked Rust file")
    parser.add_argument("--copy", action="store_true", help="copy the file that the judge takes")
    arguments = parser.parse_intermixed_args()
    if (arguments.stdout or arguments.copy) and len(arguments.names) != 1:
        parser.error("--stdout and --copy need exactly one NAME")
    return arguments


def check_samples(crate: Crate, suffix: str, source: bytes) -> str:
    """Compiles and judges a submission, and says how it did."""
    with scratch_folder() as scratch:
        try:
            if suffix == ".rs":
                program = compile_rust(source, crate.edition, scratch)
            else:
                program = compile_cpp(source, scratch)
        except MissingTool as missing:
            if suffix == ".rs" or os.environ.get("CI"):
                raise
            return f"check SKIPPED ({missing})"
        results = list(judge_folder(program, crate.folder / "samples", DEFAULT_TIME_LIMIT))
    if not succeeded(results):
        faults = [result.report() for result in results if result.verdict != "AC"]
        raise Failure("\n".join([total(results), *faults]))
    return total(results)


def write_submissions(crate: Crate, crates: dict[str, Crate], log: TextIO) -> bool:
    """Each file is written only once it has passed its own checks."""
    destination = Destination.of(crate)
    makers: dict[str, Callable[[], bytes]] = {".rs": lambda: bundle(crate, crates)}
    if destination.port:
        makers[".cpp"] = destination.port.read_bytes
    passed = True
    for suffix, make_source in makers.items():
        path = SUBMISSIONS / (crate.name + suffix)
        try:
            source = make_source()
            destination.check_size(suffix, len(source))
            outcome = check_samples(crate, suffix, source)
        except (Failure, OSError) as failure:
            print(f"error: {path.name}: {failure}", file=sys.stderr)
            passed = False
            continue
        path.write_bytes(source)
        advice = destination.advice(suffix, crate.edition)
        print(f"{shown(path):34} {len(source):6,} bytes  {outcome}  {advice}", file=log)
    return passed


def copy_submission(crate: Crate) -> Path:
    destination = Destination.of(crate)
    path = SUBMISSIONS / (crate.name + destination.suffix)
    if not path.exists():
        raise Failure(f"{destination.site} takes no Rust, and {crate.name} records no C++ `port`")
    try:
        clipboard.copy(path.read_text(encoding="utf-8-sig"))
    except (Failure, UnicodeDecodeError) as failure:
        raise Failure(f"cannot copy {shown(path)}: {failure}") from None
    return path


def main() -> bool:
    arguments = parse_arguments()
    log = sys.stderr if arguments.stdout else sys.stdout
    # First of all, so that no failure can leave an old file to be pasted.
    SUBMISSIONS.mkdir(parents=True, exist_ok=True)
    for path in SUBMISSIONS.iterdir():
        if path.suffix in (".rs", ".cpp") and (path.stem in arguments.names or not arguments.names):
            path.unlink()

    crates = load_crates()
    problems = select_problems(crates, arguments.names)
    outcomes = [write_submissions(crate, crates, log) for crate in problems]
    if not all(outcomes):
        return False
    if arguments.stdout:
        sys.stdout.buffer.write((SUBMISSIONS / f"{problems[0].name}.rs").read_bytes())
        sys.stdout.buffer.flush()
    if arguments.copy:
        print(f"copied {shown(copy_submission(problems[0]))} to the clipboard", file=log)
    return True


if __name__ == "__main__":
    run_script(main)
