"""Starts a problem: makes its crate, with a starter solution and a sample to fill in."""

import argparse
import os
import sys

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from project.console import run_script, shown
from project.new_crate import create_crate
from project.toolchain import ROOT

FILES_TO_EDIT = {
    "samples/1.in": "Paste the sample input into",
    "samples/1.out": "Paste the sample output into",
    "src/main.rs": "Write your solution in",
}


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name", metavar="NAME", help="a Baekjoon number, or a name for the crate")
    name = parser.parse_args().name
    number = int(name) if name.isdecimal() else None
    folder = create_crate(name if number is None else f"p{number}", number)

    for file, task in FILES_TO_EDIT.items():
        print(f"{task:28} {shown(folder / file)}")
    python = "py" if os.name == "nt" else "python3"
    script = shown(ROOT / "scripts" / "bundle.py")
    quoted = f'"{script}"' if " " in script else script
    print(f"{'Then run':28} {python} {quoted} {folder.name} --copy")
    return True


if __name__ == "__main__":
    run_script(main)
