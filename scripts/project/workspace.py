"""The workspace's crates, as cargo describes them."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from .cargo import CargoError, cargo, message_format
from .console import Failure, shown, tell
from .toolchain import LARGE_STACK, ROOT, Program, rust_stack_flags

ROOT_MANIFEST = ROOT / "Cargo.toml"
FAILED_MEMBER = re.compile(r"failed to load manifest for workspace member `(.+)`")


@dataclass
class Crate:
    name: str
    folder: Path
    edition: str
    targets: list[dict[str, Any]]
    # This leaves out the dev-dependencies, which only tests use.
    dependencies: list[dict[str, Any]]
    # The manifest's [package.metadata.judge] table. metadata.py checks it.
    judge: Any

    @property
    def manifest(self) -> Path:
        return self.folder / "Cargo.toml"

    @property
    def has_rust(self) -> bool:
        """A problem may be solved in C++ alone."""
        return bool(self.sources("bin"))

    def sources(self, kind: str) -> list[Path]:
        """The root file of each target of one kind, such as "bin" or "lib"."""
        return [Path(target["src_path"]) for target in self.targets if kind in target["kind"]]

    def binary(self) -> dict[str, Any]:
        """The target of the crate's one binary."""
        binaries = [target for target in self.targets if "bin" in target["kind"]]
        if len(binaries) > 1:
            names = ", ".join(target["name"] for target in binaries)
            raise Failure(
                f"{self.name} has several binaries ({names}); "
                "keep one, and start a crate for each of the others with new.py"
            )
        return binaries[0]

    def build(
        self, example: str = "", options: Sequence[str] = ("--release",), is_silent: bool = False
    ) -> Program:
        """Has cargo build the crate's binary, or else the example with this name."""
        target = ["--example", example] if example else ["--bin", self.binary()["name"]]
        command = ["rustc", "--quiet", message_format(), "--manifest-path", str(self.manifest)]
        messages = cargo(
            *command, *target, *options, "--", *rust_stack_flags(), is_silent=is_silent
        )
        paths = [message.get("executable") for message in messages]
        return Program(Path(next(path for path in paths if path)), LARGE_STACK)

    def has_number(self, number: str) -> bool:
        return self.has_setting("problem") and str(self.judge["problem"]) == number

    def has_setting(self, key: str) -> bool:
        return isinstance(self.judge, dict) and key in self.judge


def load_crates() -> dict[str, Crate]:
    try:
        [metadata] = cargo("metadata", "--no-deps", "--format-version=1", is_silent=True)
    except CargoError as error:
        tell(error.messages.rstrip())
        raise Failure(f"{error}{advice_for_a_lost_member(error.messages)}") from None
    packages = sorted(metadata["packages"], key=lambda package: package["name"])
    return {package["name"]: crate_of(package) for package in packages}


def advice_for_a_lost_member(messages: str) -> str:
    member = FAILED_MEMBER.search(messages)
    if member is None or Path(member[1], "Cargo.toml").exists():
        return ""
    entry = Path(os.path.relpath(member[1], ROOT)).as_posix()
    return (
        f'; if you deleted the folder, remove "{entry}" from `members` in {shown(ROOT_MANIFEST)}, '
        "and if you renamed it, write its new name there"
    )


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
