"""Runs cargo, and the compilers as a judge runs them."""

from __future__ import annotations

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from .console import Failure

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / "target"


class MissingTool(Failure):
    pass


def find_tool(variable: str, default: str, package: str) -> str:
    """The program that an environment variable names, or else the default one."""
    name = os.environ.get(variable) or default
    path = shutil.which(name)
    if path is None:
        raise MissingTool(f"{name} was not found; install {package}")
    return os.path.abspath(path)


def find_cargo() -> str:
    path = find_tool("CARGO", "cargo", "Rust 1.70 or later")
    # Cargo's own words for a missing rustc take several lines.
    find_rustc()
    return path


def find_rustc() -> str:
    return find_tool("RUSTC", "rustc", "Rust 1.70 or later")


def find_cxx() -> str:
    return find_tool("CXX", "g++", "a C++ compiler")


def cargo(*arguments: str) -> bytes:
    """Cargo's stdout. Its diagnostics go straight to the user."""
    command = [find_cargo(), *arguments]
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=False)
    if result.returncode != 0:
        raise Failure(f"cargo {arguments[0]} failed")
    return result.stdout


@contextmanager
def scratch_folder() -> Iterator[Path]:
    TARGET.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=TARGET, prefix="scratch-") as folder:
        yield Path(folder)


def compile_rust(source: bytes, edition: str, folder: Path) -> Path:
    return compile_alone([find_rustc(), "--edition", edition, "-O"], "Main.rs", source, folder)


def compile_cpp(source: bytes, folder: Path) -> Path:
    return compile_alone([find_cxx(), "-std=c++14", "-O2"], "Main.cpp", source, folder)


def compile_alone(compiler: list[str], name: str, source: bytes, parent: Path) -> Path:
    """Compiles in a new folder under `parent`, where no neighbouring file can help."""
    folder = Path(tempfile.mkdtemp(dir=parent))
    (folder / name).write_bytes(source)
    program = "Main.exe" if os.name == "nt" else "Main"
    command = [*compiler, "-o", program, name]
    result = subprocess.run(command, cwd=folder, capture_output=True, check=False)
    if result.returncode != 0:
        raise Failure(f"it does not compile\n{result.stderr.decode(errors='replace').rstrip()}")
    return folder / program
