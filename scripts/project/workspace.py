"""The workspace's crates, as cargo describes them."""

from __future__ import annotations

import argparse
import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .console import Failure
from .toolchain import cargo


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

    def sources(self, kind: str) -> list[Path]:
        """The root file of each target of one kind, such as "bin" or "lib"."""
        return [Path(target["src_path"]) for target in self.targets if kind in target["kind"]]

    def build(self, kind: str = "bin") -> Path:
        """Makes a release build of the crate's one binary, or its one example."""
        if len(self.sources(kind)) != 1:
            raise Failure(f"{self.name} must have exactly one {kind} target")
        options = ["--release", f"--{kind}s", "--message-format=json-render-diagnostics"]
        manifest = str(self.folder / "Cargo.toml")
        messages = cargo("build", "--quiet", "--manifest-path", manifest, *options)
        programs = [
            json.loads(os.fsdecode(line)).get("executable") for line in messages.splitlines()
        ]
        return Path(next(program for program in programs if program))


def load_crates() -> dict[str, Crate]:
    metadata = json.loads(os.fsdecode(cargo("metadata", "--no-deps", "--format-version=1")))
    return {
        package["name"]: Crate(
            name=package["name"],
            folder=Path(package["manifest_path"]).parent,
            edition=package["edition"],
            targets=package["targets"],
            dependencies=[entry for entry in package["dependencies"] if entry["kind"] != "dev"],
            judge=(package["metadata"] or {}).get("judge", {}),
        )
        for package in sorted(metadata["packages"], key=lambda package: package["name"])
    }


def add_names_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "names", nargs="*", type=crate_name, metavar="NAME", help="a problem (default: all)"
    )


def crate_name(argument: str) -> str:
    """Drops the slashes that tab completion adds."""
    return Path(argument).name or argument


def select_problems(crates: dict[str, Crate], names: list[str]) -> list[Crate]:
    """The named crates that have a binary, or all of them if none is named."""
    problems = {name: crate for name, crate in crates.items() if crate.sources("bin")}
    for name in names:
        if name not in problems:
            raise Failure(f"unknown problem '{name}'; the workspace has {', '.join(problems)}")
    return [problems[name] for name in dict.fromkeys(names or problems)]
