"""Writes each solution to target/submissions/ as one checked, paste-ready file."""

from __future__ import annotations

import argparse
import os
import sys
from contextlib import redirect_stdout
from pathlib import Path

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging import parse_with_shared_options
from project import clipboard
from project.console import Failure, run_script, shown, tell
from project.metadata import Metadata
from project.workspace import Crate, load_crates, select_problems
from submissions import SUBMISSIONS, remove_submissions, write_submissions


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stdout", action="store_true", help="print the checked Rust file")
    # A released abbreviation, which the other options that start with s would make ambiguous.
    parser.add_argument("--s", dest="stdout", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--copy", action="store_true", help="copy the file that the judge takes")
    parser.add_argument("--skip-samples", action="store_true", help="compile, but do not run")
    arguments = parse_with_shared_options(parser)
    if (arguments.stdout or arguments.copy) and len(arguments.names) != 1:
        parser.error("--stdout and --copy need exactly one NAME")
    if arguments.skip_samples and not arguments.names:
        parser.error("--skip-samples needs a NAME")
    return arguments


def copy_submission(crate: Crate) -> Path:
    metadata = Metadata.of(crate)
    path = SUBMISSIONS / (crate.name + metadata.suffix)
    if not path.exists():
        raise Failure(f"{metadata.site} takes no Rust, and {crate.name} records no C++ `port`")
    try:
        clipboard.copy(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise Failure(f"cannot copy {shown(path)}: its source is not UTF-8") from None
    except Failure as failure:
        raise Failure(f"cannot copy {shown(path)}: {failure}") from None
    return path


def main() -> bool:
    arguments = parse_arguments()
    # Before cargo is asked and again after, so that no failure leaves an old file to be pasted.
    SUBMISSIONS.mkdir(parents=True, exist_ok=True)
    named = [Path(os.path.abspath(name)).name for name in arguments.names]
    remove_submissions(named or [path.stem for path in SUBMISSIONS.iterdir()])
    crates = load_crates()
    problems = select_problems(crates, arguments.names)
    remove_submissions(crate.name for crate in problems)

    with redirect_stdout(sys.stderr if arguments.stdout else sys.stdout) as log:
        if not all([write_submissions(crate, crates, arguments) for crate in problems]):
            return False
    if arguments.stdout:
        sys.stdout.buffer.write((SUBMISSIONS / f"{problems[0].name}.rs").read_bytes())
        sys.stdout.buffer.flush()
    if arguments.copy:
        print(f"copied {shown(copy_submission(problems[0]))} to the clipboard", file=log)
    if arguments.stdout and Metadata.of(problems[0]).port:
        port = SUBMISSIONS / f"{problems[0].name}.cpp"
        tell(f"note: the judge takes the port, so the file to paste is {shown(port)}")
    return True


if __name__ == "__main__":
    run_script(main)
