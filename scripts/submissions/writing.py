"""Writes each of a problem's files that passes its checks, and says where to paste it."""

import os
from argparse import Namespace
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from diagnosis.buffering import warn_of_exits
from diagnosis.port_causes import PortExaminer
from judging.trial import Trial, trial_of
from project.console import Failure, shown, tell
from project.metadata import Metadata
from project.ports import compile_port
from project.toolchain import TARGET, Skipped, scratch_folder
from project.workspace import Crate

from .compile_errors import compile_or_explain
from .pasted_rust import PastedRustExaminer
from .sample_reports import check_samples

SUBMISSIONS = TARGET / "submissions"
NOT_RUN = "compiled, not run"


@dataclass
class Submissions:
    """One problem's Rust file and its port. If one fails, the other is still written."""

    crate: Crate
    crates: dict[str, Crate]
    metadata: Metadata
    arguments: Namespace

    def write(self, suffix: str) -> bool:
        path = SUBMISSIONS / (self.crate.name + suffix)
        port = self.metadata.port if suffix == ".cpp" else None
        # A failed write must leave no half file to paste. The draft stands beside the file, as on
        # Windows it would keep the narrow access rights of a scratch folder.
        draft = path.with_name(f".{path.name}.{os.getpid()}")
        try:
            with scratch_folder() as scratch:
                source, outcome = self.port(port, scratch) if port else self.rust(scratch)
            self.check_size(suffix, len(source))
            draft.write_bytes(source)
            draft.replace(path)
        except (Failure, OSError) as failure:
            tell(f"error: {path.name}: {failure}")
            with suppress(OSError):
                draft.unlink()
            return False
        print(f"{shown(path):34} {len(source):6,} bytes  {outcome}  {self.advice(suffix)}")
        return True

    def rust(self, scratch: Path) -> tuple[bytes, str]:
        program = compile_or_explain(self.crate, self.crates, scratch)
        outcome = NOT_RUN
        if not self.skips_samples:
            outcome = check_samples(PastedRustExaminer(self.crate, self.trial, program))
        warn_of_exits(self.crate)
        return program.source, outcome

    def port(self, path: Path, scratch: Path) -> tuple[bytes, str]:
        try:
            program = compile_port(path, self.metadata.site, scratch, self.crate.has_rust)
        except Skipped as skipped:
            return path.read_bytes(), str(skipped)
        if self.skips_samples:
            return program.source, NOT_RUN
        return program.source, check_samples(PortExaminer(self.crate, self.trial, program, path))

    @property
    def skips_samples(self) -> bool:
        """An option overrides the crate's own setting."""
        by_setting = self.metadata.skip_samples and not self.arguments.samples
        return self.arguments.skip_samples or by_setting

    def check_size(self, suffix: str, size: int) -> None:
        site = self.metadata.site
        if suffix == self.metadata.suffix and site.source_limit and size > site.source_limit:
            raise Failure(f"{size:,} bytes is over {site.name}'s limit of {site.source_limit:,}")

    def advice(self, suffix: str) -> str:
        """Where to paste the file, and which language to pick."""
        site = self.metadata.site
        language = f"Rust {self.crate.edition}" if suffix == ".rs" else "C++14"
        if not site.name:
            return f"{language}, no judge recorded"
        if suffix != self.metadata.suffix:
            reason = "gets the C++ file" if self.metadata.port else "takes no Rust"
            return f"not for {site.name}, which {reason}"
        place = f"{site.name} {self.metadata.problem}".rstrip()
        doubt = "" if site.is_known else "; its rules are not known, only Baekjoon's and SWEA's"
        return f"submit to {place} as {language}{doubt}"

    @cached_property
    def trial(self) -> Trial:
        return trial_of(self.crate, self.metadata, self.arguments)


def write_submissions(crate: Crate, crates: dict[str, Crate], arguments: Namespace) -> bool:
    try:
        metadata = Metadata.of(crate)
    except Failure as failure:
        tell(f"error: {crate.name}: {failure}")
        return False
    submissions = Submissions(crate, crates, metadata, arguments)
    suffixes = [".rs"] if crate.has_rust else []
    suffixes += [".cpp"] if metadata.port else []
    return all([submissions.write(suffix) for suffix in suffixes])
