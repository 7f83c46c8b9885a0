"""Runs the Rust tests, the scripts' tests and the bundle checks."""

import argparse
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from project.cargo import AS_JSON, for_the_user
from project.console import run_script, stop_if_asked
from project.toolchain import ROOT, find_cargo


def run_step(command: list[str]) -> tuple[bool, str]:
    """Returns whether the step passed, and what it printed."""
    stop_if_asked()
    # Without this, Python on Windows writes to a pipe in the system's code page.
    env = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    is_cargo = AS_JSON in command
    stderr = subprocess.PIPE if is_cargo else subprocess.STDOUT
    result = subprocess.run(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, stderr=stderr)
    passed = result.returncode == 0
    if is_cargo:
        return passed, for_the_user(result.stdout, result.stderr, passed)
    return passed, result.stdout.decode(errors="replace")


def main() -> bool:
    argparse.ArgumentParser(description=__doc__).parse_args()
    unittest = [sys.executable, "-B", "-m", "unittest", "discover", "-s", "scripts", "-p"]
    test_files = sorted(ROOT.glob("scripts/tests/test*.py"))
    steps = {
        "Rust tests": [find_cargo(), "test", "--workspace", "--quiet", "--no-fail-fast", AS_JSON],
        **{path.name: [*unittest, path.name] for path in test_files},
        "bundles": [sys.executable, "scripts/bundle.py"],
    }
    failed = []
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = pool.map(run_step, steps.values())
        for name in steps:
            print(f"== {name}")
            passed, output = next(results)
            stop_if_asked()
            print(*output.splitlines(), sep="\n")
            if not passed:
                failed.append(name)
    print(f"FAILED: {', '.join(failed)}" if failed else "All checks passed.")
    return not failed


if __name__ == "__main__":
    run_script(main)
