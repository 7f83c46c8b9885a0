"""Measures each solution against an ordinary baseline and against only reading the input."""

from __future__ import annotations

import argparse
import re
import runpy
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random

sys.dont_write_bytecode = True  # Nothing is generated outside target/.

from project.console import Failure, run_script, shown, stop_if_asked, tell
from project.metadata import Metadata
from project.ports import compile_port
from project.toolchain import compile_cpp, compile_rust, scratch_folder
from project.workspace import Crate, load_crates
from submissions.rust_file import compile_bundle

# To measure a program, give it a folder: the crate's bench/, or a folder inside that. It holds one
# .cpp or .rs baseline with the program's name, and workloads.py. In workloads.py, the tables
# TIMED and COUNTED map each title to a function that makes the input. EXAMPLES may list several
# of a library's examples to measure against that baseline.
SEED = 1
# Short programs get more rounds, because their times vary more.
MIN_ROUNDS, MIN_SECONDS = 11, 1.0
READ_ONLY = b"""
#include <cstdio>
static char buffer[1 << 17];
int main() { while (fread(buffer, 1, sizeof buffer, stdin)) {} }
"""
HEADER = ["Work", "Ours", "Baseline", "Read only", "Baseline / ours", "Ours / read only"]


def run(command: list[str | Path], data: Path, stdout: int = subprocess.DEVNULL) -> bytes:
    with data.open("rb") as stdin:
        # Keeping descriptors open lets Python use its cheapest way to start a process.
        result = subprocess.run(command, stdin=stdin, stdout=stdout, close_fds=False, check=False)
    stop_if_asked()
    if result.returncode != 0:
        raise Failure(f"{command[0]} ended with status {result.returncode}")
    return result.stdout


def check_agreement(ours: Path, baseline: Path, data: Path, work: str) -> None:
    first, second = (run([program], data, subprocess.PIPE) for program in (ours, baseline))
    if first.split() != second.split():
        raise Failure(f"{work}: our answer differs from the baseline's")


def median_milliseconds(programs: list[Path], data: Path) -> list[float]:
    """The programs take turns, so that a busy moment slows them all alike."""
    times: list[list[float]] = [[] for _ in programs]
    deadline = time.perf_counter() + MIN_SECONDS
    while len(times[0]) < MIN_ROUNDS or time.perf_counter() < deadline:
        for program, record in zip(programs, times):
            start = time.perf_counter()
            run([program], data)
            record.append(1000 * (time.perf_counter() - start))
    return [statistics.median(record) for record in times]


def instructions(program: Path, data: Path) -> int:
    profile = data.with_name("callgrind.out")
    options = ["--quiet", "--tool=callgrind", f"--callgrind-out-file={profile}"]
    run(["valgrind", *options, program], data)
    return int(re.findall(rb"^summary: (\d+)", profile.read_bytes(), re.MULTILINE)[0])


def row(work: str, costs: list[float], form: str) -> list[str]:
    ours, baseline, floor = costs
    return [work, *map(form.format, costs), f"{baseline / ours:.2f}", f"{ours / floor:.2f}"]


def solution_programs(crate: Crate, crates: dict[str, Crate], scratch: Path) -> dict[str, Path]:
    """The solution and its port, by title."""
    ours = {crate.name: compile_bundle(crate, crates, scratch).path}
    if (metadata := Metadata.of(crate)).port:
        ours[f"{crate.name} port"] = compile_port(metadata.port, metadata.site, scratch).path
    return ours


def measure(
    crate: Crate, crates: dict[str, Crate], folder: Path, scratch: Path
) -> Iterator[list[str]]:
    sources = list(folder.glob("*.cpp")) or list(folder.glob("*.rs"))
    if len(sources) != 1:
        raise Failure(f"{shown(folder)} must hold exactly one .cpp or .rs baseline")
    name, source = sources[0].stem, sources[0].read_bytes()
    tell(f"{name}: compiling")
    workloads, data = runpy.run_path(str(folder / "workloads.py")), scratch / "input"
    if crate.has_rust:
        ours = solution_programs(crate, crates, scratch)
    else:
        ours = {one: crate.build(example=one).path for one in workloads.get("EXAMPLES", [name])}
    if sources[0].suffix == ".rs":
        baseline = compile_rust(source, crate.edition, scratch).path
    else:
        baseline = compile_cpp(source, scratch).path
    programs = [*ours.values(), baseline, compile_cpp(READ_ONLY, scratch).path]

    for kind in ("TIMED", "COUNTED"):
        for title, generate in workloads.get(kind, {}).items():
            tell(f"{name}: {title}")
            data.write_bytes(generate(Random(SEED)).encode())
            for who, program in ours.items():
                check_agreement(program, baseline, data, f"{who}: {title}")
            if kind == "TIMED":
                costs, form = median_milliseconds(programs, data), "{:.2f} ms"
            elif shutil.which("valgrind"):
                costs, form = [instructions(program, data) for program in programs], "{:,}"
                title += ", instructions"
            else:
                tell(f"{name}: {title}: SKIPPED; install valgrind to count instructions")
                continue
            for who, cost in zip(ours, costs):
                yield row(f"{who}: {title}", [cost, *costs[-2:]], form)


def print_table(rows: list[list[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(*rows)]
    rows.insert(1, ["-" * width for width in widths])
    for work, *figures in rows:
        cells = [work.ljust(widths[0]), *map(str.rjust, figures, widths[1:])]
        print("| " + " | ".join(cells) + " |")


def main() -> bool:
    argparse.ArgumentParser(description=__doc__).parse_args()
    crates = load_crates()
    rows = [HEADER]
    for crate in crates.values():
        for workloads in sorted(crate.folder.glob("bench/**/workloads.py")):
            with scratch_folder() as scratch:
                rows.extend(measure(crate, crates, workloads.parent, scratch))
    print_table(rows)
    return True


if __name__ == "__main__":
    run_script(main)
