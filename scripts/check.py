"""Runs the Rust tests, the scripts' tests and the bundle checks."""

from __future__ import annotations

import argparse
import subprocess
import sys

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from project.console import run_script
from project.toolchain import ROOT, find_cargo


def main() -> bool:
    argparse.ArgumentParser(description=__doc__).parse_args()
    cargo = find_cargo()
    steps = {
        "Rust tests": [cargo, "test", "--workspace", "--quiet", "--no-fail-fast"],
        "script tests": [sys.executable, "-B", "-m", "unittest", "discover", "-s", "scripts"],
        "bundles": [sys.executable, "scripts/bundle.py"],
    }
    failed = []
    for name, command in steps.items():
        print(f"== {name}")
        if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
            failed.append(name)
    print(f"FAILED: {', '.join(failed)}" if failed else "All checks passed.")
    return not failed


if __name__ == "__main__":
    run_script(main)
