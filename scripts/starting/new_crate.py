"""Makes a new problem's crate, and adds it to the workspace."""

from __future__ import annotations

import re
import shutil
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from judging.samples import PLACEHOLDER
from project.console import Failure, shown
from project.processes import output_of
from project.toolchain import ROOT, find_cargo
from project.workspace import ROOT_MANIFEST

SCRIPTS = ROOT / "scripts"
PORT = "swea.cpp"
# Cargo refuses a crate that has no Rust file.
EMPTY_LIBRARY = b"""\
//! Cargo needs this file. To add a Rust solution, replace it with main.rs.

// Without this line, newer versions of cargo warn that `common` is not used.
use common as _;
"""
# This is no file of its own, because `cargo install --git` reads every Cargo.toml that it finds.
# It does not inherit the workspace's `rust-version`, which would rule out edition 2024.
MANIFEST = """\
[package]
name = "{name}"
version = "0.1.0"
edition = "2021"
publish = false

[dependencies]
common = {{ path = "../common" }}

[lints]  # Without this empty table, newer versions of cargo print a warning.

[package.metadata.judge]
# site = "Baekjoon"
# problem = 1000
# time-limit = 2       # Each sample may take this many seconds.
# tolerance = 1e-6     # Each number in the output may be off by this much.
# skip-samples = true  # The problem is interactive, or it has several right answers.
# port = "swea.cpp"    # The judge gets this C++ file in place of the Rust.
"""
MEMBERS_START = re.compile(rb"^[ \t]*(?:workspace\.)?members[ \t]*=[ \t]*\[(\s*)", re.MULTILINE)


@dataclass
class Problem:
    """What is known about a problem when its crate is made."""

    site: str = ""
    # A contest's problem is on Baekjoon, but has no number.
    number: int | None = None
    time_limit: float | None = None
    is_interactive: bool = False
    # Each sample is an input and its answer.
    samples: list[tuple[bytes, bytes]] = field(default_factory=list)

    @property
    def is_on_swea(self) -> bool:
        return self.site == "SWEA"


def create_crate(name: str, problem: Problem) -> Path:
    """Returns the crate's folder. If this fails, it leaves the workspace as it was."""
    folder = ROOT / name
    workspace = with_member(ROOT_MANIFEST.read_bytes(), name)
    files = {"Cargo.toml": manifest(name, problem).encode(), **first_files(problem)}
    folder.mkdir()
    try:
        (folder / "samples").mkdir()
        (folder / "src").mkdir()
        for file, content in files.items():
            (folder / file).write_bytes(content)
        # Writing elsewhere first means that a full disk cannot cut the root manifest short.
        draft = folder / "workspace.toml"
        draft.write_bytes(workspace)
        shutil.copymode(ROOT_MANIFEST, draft)
        draft.replace(ROOT_MANIFEST.resolve())
    except OSError:
        shutil.rmtree(folder)
        raise
    # `--locked` needs the crate in Cargo.lock. If this fails, the next build adds it.
    output_of([find_cargo(), "update", "--workspace", "--offline"], ROOT, stderr=subprocess.DEVNULL)
    return folder


def first_files(problem: Problem) -> dict[str, bytes]:
    if problem.is_on_swea:
        # SWEA's samples are downloaded, so a placeholder would only have to be deleted.
        return {PORT: (SCRIPTS / "starter.cpp").read_bytes(), "src/lib.rs": EMPTY_LIBRARY}
    files = {"src/main.rs": (SCRIPTS / "starter.rs").read_bytes()}
    samples = problem.samples or [(b"", f"{PLACEHOLDER}\n".encode())]
    for number, (text, answer) in enumerate(samples, 1):
        files |= {f"samples/{number}.in": text, f"samples/{number}.out": answer}
    return files


def manifest(name: str, problem: Problem) -> str:
    """The keys whose values are known lose their `#`."""
    settings: dict[str, str] = {}
    if problem.site:
        settings["site"] = f'"{problem.site}"'
    if problem.is_on_swea:
        settings["port"] = f'"{PORT}"'
    if problem.number is not None:
        settings["problem"] = str(problem.number)
    if problem.time_limit is not None:
        settings["time-limit"] = f"{problem.time_limit:g}"
    if problem.is_interactive:
        settings["skip-samples"] = "true"
    text = MANIFEST.format(name=name)
    for key, value in settings.items():
        text = re.sub(rf"# {key} = \S+", f"{key} = {value}", text)
    return text


def with_member(workspace: bytes, name: str) -> bytes:
    """The name goes first in the list, so the rest of the file stays exactly as it was."""
    start = MEMBERS_START.search(workspace)
    if start is None:
        raise Failure(f"{shown(ROOT_MANIFEST)} has no line that starts with `members = [`")
    entry = f'"{name}",'.encode() + (start[1] or b" ")
    return workspace[: start.end()] + entry + workspace[start.end() :]
