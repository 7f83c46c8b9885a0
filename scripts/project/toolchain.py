"""Finds the tools, and runs the compilers as a judge runs them."""

from __future__ import annotations

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .console import Failure
from .processes import output_of

ROOT = Path(__file__).resolve().parents[2]
TARGET = ROOT / "target"
MB = 1024 * 1024
# Baekjoon lets the stack grow to the problem's memory limit.
LARGE_STACK = 256 * MB
CPP_FLAGS = ("-std=c++14",)
WINDOWS_CPP_FLAGS = (
    # Without this, a program would load the first libstdc++-6.dll on PATH, which may not fit it.
    "-static",
    # g++ on Linux always defines this. Without it, MinGW lacks M_PI, `%lld` and `%Lf`.
    "-D_GNU_SOURCE",
)
# rustc would cut the lines that it quotes to the terminal's width, and bundle.py looks for them.
WHOLE_LINES = "--diagnostic-width=100000"
EMPTY_PROGRAMS = {"Main.rs": b"fn main() {}", "Main.cpp": b"int main() {}"}


class Skipped(Failure):
    """A check that needs an optional tool, which is not installed."""


class CompileError(Failure):
    """The source is at fault, and not the compiler. The first line is a headline."""


@dataclass
class Program:
    path: Path
    # The stack's size in bytes. Windows and macOS set it when linking, and Linux for each run.
    stack: int
    # The one file that it was compiled from, unless cargo built it.
    source: bytes = b""
    warnings: str = ""


def find_tool(variable: str, default: str, package: str) -> str:
    """The program that an environment variable names, or else the default one."""
    name = os.environ.get(variable) or default
    path = shutil.which(name)
    if path is None:
        raise Failure(f"{name} was not found; install {package}")
    return os.path.abspath(path)


def find_cargo() -> str:
    path = find_tool("CARGO", "cargo", "Rust 1.70 or later")
    # If rustc is missing, our message is shorter and clearer than cargo's.
    find_rustc()
    return path


def find_rustc() -> str:
    return find_tool("RUSTC", "rustc", "Rust 1.70 or later")


def find_cxx(is_optional: bool = True) -> str:
    try:
        return find_tool("CXX", "g++", "a C++ compiler")
    except Failure as missing:
        if os.environ.get("CXX"):
            raise Failure(f"{missing}, or correct CXX") from None
        if os.environ.get("CI") or not is_optional:
            raise
        raise Skipped(f"check SKIPPED ({missing})") from None


@contextmanager
def scratch_folder() -> Iterator[Path]:
    TARGET.mkdir(exist_ok=True)
    folder = tempfile.mkdtemp(dir=TARGET, prefix="scratch-")
    try:
        yield Path(folder)
    finally:
        # A virus scanner may still hold a new file, which is no reason to fail.
        shutil.rmtree(folder, ignore_errors=True)


def stack_flags(size: int) -> list[str]:
    """The flags that set the stack's size, for a linker that is run through gcc or clang."""
    flags = {"win32": [f"-Wl,--stack={size}"], "darwin": [f"-Wl,-stack_size,{size:#x}"]}
    return flags.get(sys.platform, [])


@cache
def rust_stack_flags() -> list[str]:
    is_msvc = os.name == "nt" and b"-msvc" in output_of([find_rustc(), "-vV"], ROOT)[1]
    flags = [f"/STACK:{LARGE_STACK}"] if is_msvc else stack_flags(LARGE_STACK)
    return [f"-Clink-arg={flag}" for flag in flags]


def compile_rust(source: bytes, edition: str, folder: Path, flags: Sequence[str] = ()) -> Program:
    options = ["--edition", edition, WHOLE_LINES, *(flags or ["-O"]), *rust_stack_flags()]
    return compile_alone([find_rustc(), *options], "Main.rs", source, folder, LARGE_STACK)


def compile_cpp(
    source: bytes, folder: Path, stack: int = LARGE_STACK, flags: Sequence[str] = CPP_FLAGS
) -> Program:
    windows = WINDOWS_CPP_FLAGS if sys.platform == "win32" else ()
    compiler = [find_cxx(), "-O2", *flags, *windows, *stack_flags(stack)]
    return compile_alone(compiler, "Main.cpp", source, folder, stack)


def compile_alone(tool: list[str], name: str, source: bytes, parent: Path, stack: int) -> Program:
    """Compiles in a new folder under `parent`, so the source cannot use any other file."""
    folder = Path(tempfile.mkdtemp(dir=parent))
    program = folder / ("Main.exe" if os.name == "nt" else "Main")

    def attempt(text: bytes) -> tuple[bool, str]:
        (folder / name).write_bytes(text)
        # The names are relative, as MinGW is reported to fail on a path with Korean in it.
        command = [*tool, "-o", program.name, name]
        succeeded, output = output_of(command, folder, stderr=subprocess.STDOUT)
        # `print` adds a CR of its own to each line on Windows.
        messages = output.decode(errors="replace").replace("\r", "").rstrip()
        return succeeded and program.exists(), messages

    compiles, messages = attempt(source)
    if compiles:
        return Program(program, stack, source, messages)
    is_tool_working, breakage = attempt(EMPTY_PROGRAMS[name])
    if not is_tool_working:
        raise Failure(f"{tool[0]} cannot build even an empty program\n{breakage}".rstrip())
    raise CompileError(f"it does not compile\n{messages}".rstrip())
