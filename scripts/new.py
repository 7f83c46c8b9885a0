"""Starts a problem: makes its crate, with a starter solution and its samples."""

import argparse
import os
import sys
from pathlib import Path

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from project.console import Failure, run_script, shown, tell
from project.toolchain import ROOT
from starting.companion import wait_for_problem
from starting.crate_names import check_name, name_and_number
from starting.new_crate import PORT, Problem, create_crate


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "name", nargs="?", metavar="NAME", help="the problem's number, or a name for the crate"
    )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--swea", action="store_true", help="start a SWEA problem, in C++ alone")
    source.add_argument(
        "--listen",
        action="store_true",
        help="take the problem from the browser extension Competitive Companion",
    )
    arguments = parser.parse_args()
    if arguments.name is None and not arguments.listen:
        parser.error("--swea needs a NAME" if arguments.swea else "give a NAME, or --listen")
    return arguments


def named_by_the_user(typed: str, listens: bool) -> tuple[str, Problem]:
    name, number = name_and_number(typed, "p")
    # This comes before the wait, so that nobody clicks in vain.
    check_name(name)
    problem = wait_for_problem() if listens else Problem()
    if number is not None:
        if problem.number not in (None, number):
            tell(f"note: the page is Baekjoon {problem.number}, but {name} means {number}")
        problem.site, problem.number = "Baekjoon", number
    return name, problem


def named_by_the_page() -> tuple[str, Problem]:
    problem = wait_for_problem()
    if problem.number is None:
        raise Failure("the page's address has no Baekjoon number, so run `new.py NAME --listen`")
    name = f"p{problem.number}"
    check_name(name)
    return name, problem


def named_for_swea(typed: str) -> tuple[str, Problem]:
    name, number = name_and_number(typed, "swea")
    check_name(name)
    return name, Problem("SWEA", number)


def print_next_steps(folder: Path, problem: Problem) -> None:
    if problem.is_on_swea:
        places = {"Put the two sample files in": "samples"}
    elif sample_count := len(problem.samples):
        saved = "1 sample is in" if sample_count == 1 else f"{sample_count} samples are in"
        places = {saved: "samples"}
    else:
        places = {
            "Paste the sample input into": "samples/1.in",
            "Paste the sample output into": "samples/1.out",
        }
    places["Write your solution in"] = PORT if problem.is_on_swea else "src/main.rs"
    for step, place in places.items():
        print(f"{step:28} {shown(folder / place)}")
    python = "py" if os.name == "nt" else "python3"
    script = shown(ROOT / "scripts" / "bundle.py")
    quoted = f'"{script}"' if " " in script else script
    print(f"{'Then run':28} {python} {quoted} {folder.name} --copy")


def main() -> bool:
    arguments = parse_arguments()
    if arguments.name is None:
        name, problem = named_by_the_page()
    elif arguments.swea:
        name, problem = named_for_swea(arguments.name)
    else:
        name, problem = named_by_the_user(arguments.name, arguments.listen)
    print_next_steps(create_crate(name, problem), problem)
    return True


if __name__ == "__main__":
    run_script(main)
