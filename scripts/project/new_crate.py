"""Makes a new problem's crate, and adds it to the workspace."""

from __future__ import annotations

import re
import shutil
import subprocess
from pathlib import Path

from .console import Failure, shown
from .processes import output_of
from .toolchain import ROOT, find_cargo, scratch_folder
from .workspace import ROOT_MANIFEST, load_crates

STARTER = ROOT / "scripts" / "starter.rs"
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
{place}
# time-limit = 2       # Each sample may take this many seconds.
# tolerance = 1e-6     # A real number in the output may be off by this much.
# skip-samples = true  # The problem is interactive, or it has several right answers.
# port = "swea.cpp"    # The judge gets this C++ file in place of the Rust.
"""
# No solution prints this, so none passes until the sample is filled in.
PLACEHOLDER = "Replace this line with the sample output."
MEMBERS_START = re.compile(rb"^[ \t]*(?:workspace\.)?members[ \t]*=[ \t]*\[(\s*)", re.MULTILINE)


def create_crate(name: str, baekjoon_number: int | None) -> Path:
    """Returns the crate's folder. If this fails, it leaves the workspace as it was."""
    folder = ROOT / name
    if existing := load_crates().get(name):
        raise Failure(f"the crate {name} already exists, in {shown(existing.folder)}")
    check_with_cargo(name)
    if folder.exists():
        raise Failure(f"{shown(folder)} already exists; choose another name")
    workspace = with_member(ROOT_MANIFEST.read_bytes(), name)
    files = {
        "Cargo.toml": manifest(name, baekjoon_number).encode(),
        "src/main.rs": STARTER.read_bytes(),
        "samples/1.in": b"",
        "samples/1.out": f"{PLACEHOLDER}\n".encode(),
    }
    folder.mkdir()
    try:
        for file, content in files.items():
            (folder / file).parent.mkdir(exist_ok=True)
            (folder / file).write_bytes(content)
        ROOT_MANIFEST.write_bytes(workspace)
    except OSError:
        shutil.rmtree(folder)
        raise
    # `--locked` needs the crate in Cargo.lock. If this fails, the next build adds it.
    output_of([find_cargo(), "update", "--workspace", "--offline"], ROOT, stderr=subprocess.DEVNULL)
    return folder


def check_with_cargo(name: str) -> None:
    """Cargo's rules for names depend on its version and on the system, so cargo tries the name."""
    # `cargo new` lets a few names through that break a workspace later, such as `a::b`.
    if not re.fullmatch(r"[\w-]+", name):
        raise Failure(f"cargo refuses the name {name!r}; use only letters, digits, - and _")
    with scratch_folder() as scratch:
        # In a workspace of its own, the trial crate is not added to ours.
        (scratch / "Cargo.toml").write_bytes(b"[workspace]")
        command = [find_cargo(), "new", "--color=never", "--vcs=none", f"--name={name}", "trial"]
        succeeded, output = output_of(command, scratch, stderr=subprocess.STDOUT)
    if not succeeded:
        reason = output.decode(errors="replace").partition("error: ")[2].partition("\n")[0]
        raise Failure(f"cargo refuses the name {name!r}; {reason.strip()}")


def manifest(name: str, baekjoon_number: int | None) -> str:
    if baekjoon_number is None:
        return MANIFEST.format(name=name, place='# site = "Baekjoon"\n# problem = 1000')
    return MANIFEST.format(name=name, place=f'site = "Baekjoon"\nproblem = {baekjoon_number}')


def with_member(workspace: bytes, name: str) -> bytes:
    """The name goes first in the list, so the rest of the file stays exactly as it was."""
    start = MEMBERS_START.search(workspace)
    if start is None:
        raise Failure(f"{shown(ROOT_MANIFEST)} has no line that starts with `members = [`")
    entry = f'"{name}",'.encode() + (start[1] or b" ")
    return workspace[: start.end()] + entry + workspace[start.end() :]
