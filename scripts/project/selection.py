"""Finds the crates that the NAMEs on a command line mean."""

from difflib import get_close_matches
from pathlib import Path

from .console import Failure, shown
from .toolchain import ROOT
from .workspace import ROOT_MANIFEST, Crate


def select_problems(crates: dict[str, Crate], names: list[str]) -> list[Crate]:
    """The named problems, or all of them if none is named."""
    every = list(crates.values())
    named = [find_problem(every, name) for name in names]
    return list({crate.name: crate for crate in named or problems_among(every)}.values())


def problems_among(crates: list[Crate]) -> list[Crate]:
    return [crate for crate in crates if crate.has_rust or crate.has_setting("port")]


def find_problem(crates: list[Crate], name: str) -> Crate:
    matches = matching(problems_among(crates), name)
    if len(matches) == 1:
        return matches[0]
    if matches:
        choices = ", ".join(crate.name for crate in matches)
        raise Failure(f"'{name}' fits several problems; name one of {choices}")
    raise Failure(f"unknown problem '{name}'; {next_step(crates, name)}")


def matching(crates: list[Crate], name: str) -> list[Crate]:
    """Tries the crates' names first, then their folders, and then their numbers on the judge."""
    # As a path, the name loses the slashes that tab completion adds.
    path = Path(name)
    return (
        [crate for crate in crates if crate.name == path.name]
        or [crate for crate in crates if path.exists() and is_within(path, crate.folder)]
        or [crate for crate in crates if crate.folder.name == path.name]
        or [crate for crate in crates if crate.has_number(name)]
    )


def is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())


def next_step(crates: list[Crate], name: str) -> str:
    """What to do about a name that fits no problem."""
    if libraries := matching(crates, name):
        return f"{libraries[0].name} has no src/main.rs and no `port`, so name a solution's crate"
    for folder in crate_folders(name):
        if not any(folder.samefile(crate.folder) for crate in crates):
            member = folder.relative_to(ROOT).as_posix()
            return f'add "{member}" to `members` in {shown(ROOT_MANIFEST)}'
    known = [crate.name for crate in problems_among(crates)]
    if close := get_close_matches(Path(name).name.lower(), known):
        return f"did you mean {' or '.join(close)}? To start a new problem, use new.py"
    return "to start a new problem, use new.py"


def crate_folders(name: str) -> list[Path]:
    """The folders below the root that hold a Cargo.toml, and that `name` may mean."""
    typed = Path(name).resolve()
    around = [typed, *typed.parents] if typed.exists() else []
    return [
        folder
        for folder in [*around, ROOT / typed.name, ROOT / f"p{typed.name}"]
        if ROOT in folder.parents and (folder / "Cargo.toml").is_file()
    ]
