"""The workspace's crates, as cargo describes them."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .console import Failure
from .toolchain import LARGE_STACK, Program, cargo, rust_stack_flags


@dataclass
class Crate:
    name: str
    folder: Path
    edition: str
    targets: list[dict[str, Any]]
    # Without dev-dependencies, which only tests use.
    dependencies: list[dict[str, Any]]
    # The manifest's [package.metadata.judge] table, unchecked.
    judge: Any

    @property
    def manifest(self) -> Path:
        return self.folder / "Cargo.toml"

    def sources(self, kind: str) -> list[Path]:
        """The root file of each target of one kind, such as "bin" or "lib"."""
        return [Path(target["src_path"]) for target in self.targets if kind in target["kind"]]

    def build(self, kind: str = "bin", name: str = "") -> Program:
        """Makes a release build of the crate's binary or example. `name` picks among several."""
        names = [target["name"] for target in self.targets if kind in target["kind"]]
        names = [name] if name in names else names
        if len(names) != 1:
            raise Failure(f"{self.name} must have exactly one {kind} target")
        target = ["--manifest-path", str(self.manifest), f"--{kind}", names[0]]
        options = ["--quiet", "--release", "--message-format=json-render-diagnostics"]
        messages = cargo("rustc", *target, *options, "--", *rust_stack_flags())
        paths = [json.loads(os.fsdecode(line)).get("executable") for line in messages.splitlines()]
        return Program(Path(next(path for path in paths if path)), LARGE_STACK)

    def has_number(self, number: str) -> bool:
        return isinstance(self.judge, dict) and str(self.judge.get("problem")) == number


def load_crates() -> dict[str, Crate]:
    metadata = json.loads(os.fsdecode(cargo("metadata", "--no-deps", "--format-version=1")))
    packages = sorted(metadata["packages"], key=lambda package: package["name"])
    return {package["name"]: crate_of(package) for package in packages}


def crate_of(package: dict[str, Any]) -> Crate:
    metadata = package["metadata"]
    return Crate(
        name=package["name"],
        folder=Path(package["manifest_path"]).parent,
        edition=package["edition"],
        targets=package["targets"],
        dependencies=[entry for entry in package["dependencies"] if entry["kind"] != "dev"],
        judge=metadata.get("judge", {}) if isinstance(metadata, dict) else {},
    )


def select_problems(crates: dict[str, Crate], names: list[str]) -> list[Crate]:
    """The named crates that have a binary, or all of them if none is named."""
    problems = [crate for crate in crates.values() if crate.sources("bin")]
    named = [find_problem(problems, name) for name in names]
    return list({crate.name: crate for crate in named or problems}.values())


def find_problem(problems: list[Crate], name: str) -> Crate:
    """By the crate's name, or else by its folder, or else by its number on the judge."""
    # As a path, the name loses the slashes that tab completion adds.
    path = Path(name)
    matches = (
        [crate for crate in problems if crate.name == path.name]
        or [crate for crate in problems if path.exists() and is_within(path, crate.folder)]
        or [crate for crate in problems if crate.folder.name == path.name]
        or [crate for crate in problems if crate.has_number(name)]
    )
    if len(matches) == 1:
        return matches[0]
    choices = ", ".join(crate.name for crate in matches or problems)
    if matches:
        raise Failure(f"'{name}' fits several problems; name one of {choices}")
    raise Failure(f"unknown problem '{name}'; the workspace has {choices}")


def is_within(path: Path, folder: Path) -> bool:
    return path.resolve().is_relative_to(folder.resolve())
