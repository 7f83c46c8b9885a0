"""Tests the three solutions as bundles, and at a terminal, which a Rust test cannot open."""

import io
import os
import re
import subprocess
import textwrap
from contextlib import redirect_stderr
from dataclasses import replace
from unittest import TestCase

from bundler import bundle
from project.toolchain import ROOT, find_rustc, scratch_folder
from project.workspace import load_crates
from submissions.rust_file import compile_bundle
from tests.sandbox import posix_only, rust_version

NAMES = ["coverage", "matrix-flip", "palindrome"]
# No real run takes this long. The limit only turns a hang into a failure.
HANG = 120
# Longer samples are skipped, because they do not fit in a terminal's buffer.
TYPED = 1000


class SolutionTest(TestCase):
    @classmethod
    def setUpClass(cls):
        cls.crates = load_crates()


class BundleTest(SolutionTest):
    def test_the_solution_comes_first_and_the_library_has_nothing_needless(self):
        for name in NAMES:
            text = bundle(self.crates[name], self.crates).decode()
            self.assertNotIn(str(ROOT / name), text)
            solution, library = text.split("mod common {")
            self.assertIn("fn main", solution, name)
            self.assertNotRegex(library, r"//|cfg\(test\)|Tokens|mod tokens|    ")

    def test_rustc_confirms_each_pruned_file(self):
        for name in NAMES:
            with scratch_folder() as scratch, redirect_stderr(io.StringIO()) as notes:
                source = compile_bundle(self.crates[name], self.crates, scratch).source
            self.assertEqual(notes.getvalue(), "")
            self.assertEqual(source, bundle(self.crates[name], self.crates))

    def test_the_readmes_first_solution_is_a_short_paste(self):
        example = re.search(r"```rust\n(.*?) *```", (ROOT / "README.md").read_text("utf-8"), re.S)
        with scratch_folder() as scratch:
            (scratch / "main.rs").write_text(textwrap.dedent(example[1]))
            targets = [{"kind": ["bin"], "src_path": scratch / "main.rs"}]
            crate = replace(self.crates["palindrome"], targets=targets)
            program = compile_bundle(crate, self.crates, scratch)
            self.assertEqual(subprocess.check_output([program.path], input=b"1 2\n"), b"3\n")
        self.assertLessEqual(program.source.count(b"\n"), 76)
        self.assertLessEqual(len(program.source), 2220)

    def test_palindrome_holds_no_reader_but_that_of_rows(self):
        library = bundle(self.crates["palindrome"], self.crates).decode().split("mod common {")[1]
        self.assertIn("mod row", library)
        self.assertNotRegex(library, r"mod integer|Integer|mod text|fn has_text|cfg\(test\)")

    def test_bundles_compile_without_warnings_in_each_edition(self):
        editions = ["2015", "2018", "2021"] + ["2024"] * (rust_version() >= 85)
        for name in NAMES:
            for edition in editions:
                with self.subTest(name, edition=edition), scratch_folder() as scratch:
                    result = subprocess.run(
                        [find_rustc(), "--edition", edition, "--emit=metadata", "-"],
                        input=bundle(self.crates[name], self.crates),
                        cwd=scratch,
                        capture_output=True,
                    )
                    self.assertEqual((result.returncode, result.stderr.decode()), (0, ""))


@posix_only
class TerminalTest(SolutionTest):
    def test_a_typed_sample_is_answered_without_ctrl_d(self):
        for name in NAMES:
            program = self.crates[name].build().path
            for sample in sorted((ROOT / name / "samples").glob("*.in")):
                answer = sample.with_suffix(".out")
                if not answer.exists() or sample.name[0] == "." or sample.stat().st_size > TYPED:
                    continue
                keyboard, terminal = os.openpty()
                self.addCleanup(os.close, keyboard)
                self.addCleanup(os.close, terminal)
                typed = sample.read_bytes().replace(b"\r", b"")
                os.write(keyboard, typed.rstrip(b"\n") + b"\n")
                output = subprocess.check_output([program], stdin=terminal, timeout=HANG)
                self.assertEqual(output.split(), answer.read_bytes().split(), sample)
