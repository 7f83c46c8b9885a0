"""Writes each solution to target/submissions/ as one checked, paste-ready file."""

import argparse
import sys
from contextlib import redirect_stdout
from itertools import product
from pathlib import Path

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from judging.options import parse_with_shared_options
from project.console import Failure, errors_reported, run_script, shown, tell
from project.cpp_source import without_comments
from project.encoding import is_utf8
from project.metadata import Metadata
from project.selection import select_problems
from project.workspace import Crate, load_crates
from submissions import clipboard
from submissions.writing import SUBMISSIONS, write_submissions


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--stdout", action="store_true", help="print the checked file")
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
    if not metadata.port and not metadata.site.takes_rust:
        raise Failure(
            f"{metadata.site.name} takes no Rust; name a C++ `port` in {shown(crate.manifest)}"
        )
    if not path.exists():
        raise Failure(f"{path.name}, the file to paste, did not pass")
    source, content = shown(metadata.port or path), path.read_bytes()
    # A comment cannot change the program, so only the code must be readable.
    if not is_utf8(without_comments(content)):
        raise Failure(f"cannot copy {source}, as it is not UTF-8; save it as UTF-8")
    try:
        clipboard.copy(content.decode("utf-8-sig", "replace").replace("\r\n", "\n"))
    except Failure as failure:
        raise Failure(f"cannot copy {shown(path)}: {failure}") from None
    if not is_utf8(content):
        tell(f"note: some comments are unreadable in the copy until {source} is saved as UTF-8")
    return path


def load_workspace() -> dict[str, Crate]:
    try:
        return load_crates()
    except Failure as failure:
        if any(SUBMISSIONS.glob("*")):
            raise Failure(f"{failure}; older files remain in {shown(SUBMISSIONS)}") from None
        raise


def remove_old_files(problems: list[Crate]) -> None:
    """This comes first, so that no later failure leaves an old file to be pasted.

    Any other file in the folder may be the user's own, so it stays.
    """
    for crate, suffix in product(problems, (".rs", ".cpp")):
        (SUBMISSIONS / (crate.name + suffix)).unlink(missing_ok=True)


def bundle_problems(arguments: argparse.Namespace) -> bool:
    crates = load_workspace()
    problems = select_problems(crates, arguments.names)
    SUBMISSIONS.mkdir(parents=True, exist_ok=True)
    remove_old_files(problems)

    # With --stdout, the file must be the only thing on stdout.
    log = sys.stderr if arguments.stdout else sys.stdout
    with redirect_stdout(log):
        passed = all([write_submissions(crate, crates, arguments) for crate in problems])
    if arguments.stdout and passed:
        suffix = ".rs" if problems[0].has_rust else ".cpp"
        sys.stdout.buffer.write((SUBMISSIONS / (problems[0].name + suffix)).read_bytes())
        sys.stdout.buffer.flush()
    if arguments.copy:
        print(f"copied {shown(copy_submission(problems[0]))} to the clipboard", file=log)
    if arguments.stdout and passed and problems[0].has_rust and Metadata.of(problems[0]).port:
        port = SUBMISSIONS / f"{problems[0].name}.cpp"
        tell(f"note: the judge takes the port, so the file to paste is {shown(port)}")
    return passed


def main() -> bool:
    arguments = parse_arguments()
    try:
        with errors_reported():
            return bundle_problems(arguments)
    except (SystemExit, KeyboardInterrupt):
        # After an error or a Ctrl-C, this last line keeps the user from pasting an older text.
        if arguments.copy:
            tell("nothing was copied, so the clipboard has not changed")
        raise


if __name__ == "__main__":
    run_script(main)
