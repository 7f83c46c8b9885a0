"""Decides what a new crate is called, and refuses a name that would break the workspace."""

from __future__ import annotations

import re
import subprocess
from decimal import Decimal

from project.console import Failure, shown
from project.processes import output_of
from project.selection import problems_among
from project.toolchain import ROOT, find_cargo, scratch_folder
from project.workspace import load_crates

MAX_TOML_INTEGER = 2**63 - 1


def name_and_number(typed: str, prefix: str) -> tuple[str, int | None]:
    """With the prefix `p`, both `1000` and `p1000` mean the crate p1000, for problem 1000."""
    digits = typed.removeprefix(prefix)
    if not digits.isdecimal():
        return typed, None
    # `int` refuses a very long text.
    number = Decimal(digits)
    if number > MAX_TOML_INTEGER:
        raise Failure(f"the number {digits} is too large for Cargo.toml")
    return f"{prefix}{number}" if typed == digits else typed, int(number)


def check_name(name: str) -> None:
    crates = load_crates()
    if name in crates:
        raise Failure(f"the crate {name} already exists, in {shown(crates[name].folder)}")
    check_with_cargo(name)
    if (ROOT / name).exists():
        raise Failure(f"{shown(ROOT / name)} already exists; choose another name")
    for crate in problems_among(list(crates.values())):
        if program_name(crate.name) == program_name(name):
            raise Failure(
                f"the crate {crate.name} already exists, and on Windows {name} would share its "
                "program; choose another name"
            )


def program_name(name: str) -> str:
    """Cargo builds `two-sum` as two_sum.exe, and Windows ignores letter case."""
    return name.replace("-", "_").lower()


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
    if succeeded:
        return
    text = output.decode(errors="replace")
    if "(os error " in text:
        # The system failed, as on a full disk, so the name is not at fault.
        raise Failure(f"cargo cannot make a crate: {text.splitlines()[-1].strip()}")
    reason = text.partition("error: ")[2].partition("\n")[0]
    raise Failure(f"cargo refuses the name {name!r}; {reason.strip()}")
