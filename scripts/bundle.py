"""Writes each solution to target/submissions/ as one checked, paste-ready file."""

import argparse
import atexit
import sys
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging import parse_with_shared_options
from project import clipboard
from project.console import Failure, run_script, shown, tell
from project.metadata import Metadata
from project.selection import select_problems
from project.workspace import Crate, load_crates
from submissions import SUBMISSIONS, write_submissions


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
    if not metadata.port and not metadata.rules.takes_rust:
        raise Failure(f"{metadata.site} takes no Rust, and {crate.name} records no C++ `port`")
    if not path.exists():
        raise Failure(f"{path.name}, the file to paste, did not pass")
    try:
        clipboard.copy(path.read_text(encoding="utf-8-sig"))
    except UnicodeDecodeError:
        raise Failure(f"cannot copy {shown(path)}: its source is not UTF-8") from None
    except Failure as failure:
        raise Failure(f"cannot copy {shown(path)}: {failure}") from None
    return path


def main() -> bool:
    arguments = parse_arguments()
    if arguments.copy:
        # However the script ends, its last line must not let an older text be pasted.
        atexit.register(tell, "nothing was copied, so the clipboard still holds what it did")
    try:
        crates = load_crates()
    except Failure as failure:
        if any(SUBMISSIONS.glob("*")):
            raise Failure(f"{failure}; older files remain in {shown(SUBMISSIONS)}") from None
        raise
    problems = select_problems(crates, arguments.names)
    SUBMISSIONS.mkdir(parents=True, exist_ok=True)
    # Up front, so that no later failure leaves an old file to be pasted. Others are the user's.
    for crate, suffix in product(problems, (".rs", ".cpp")):
        (SUBMISSIONS / (crate.name + suffix)).unlink(missing_ok=True)

    with redirect_stdout(sys.stderr if arguments.stdout else sys.stdout) as log:
        passed = all([write_submissions(crate, crates, arguments) for crate in problems])
    if arguments.stdout and passed:
        sys.stdout.buffer.write((SUBMISSIONS / f"{problems[0].name}.rs").read_bytes())
        sys.stdout.buffer.flush()
    if arguments.copy:
        path = copy_submission(problems[0])
        atexit.unregister(tell)
        print(f"copied {shown(path)} to the clipboard", file=log)
    if arguments.stdout and passed and Metadata.of(problems[0]).port:
        port = SUBMISSIONS / f"{problems[0].name}.cpp"
        tell(f"note: the judge takes the port, so the file to paste is {shown(port)}")
    return passed


if __name__ == "__main__":
    run_script(main)
