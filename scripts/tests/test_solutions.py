"""What the three solutions promise as bundles, at a terminal and under a memory cap."""

import os
import subprocess
import sys
from unittest import TestCase, skipUnless

from bundler import bundle
from project.toolchain import ROOT, find_rustc, scratch_folder
from project.workspace import load_crates
from tests.sandbox import posix_only

NAMES = ["coverage", "matrix-flip", "palindrome"]
# Far beyond any real run: it only turns a hang into a failure.
HANG = 120


class SolutionTest(TestCase):
    @classmethod
    def setUpClass(cls):
        cls.crates = load_crates()


class BundleTest(SolutionTest):
    def test_bundles_compile_without_warnings_in_each_edition(self):
        version = subprocess.check_output([find_rustc(), "--version"]).split()[1]
        editions = ["2015", "2018", "2021"] + ["2024"] * (int(version.split(b".")[1]) >= 85)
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
            for sample in sorted((ROOT / name / "samples").glob("*.out")):
                keyboard, terminal = os.openpty()
                self.addCleanup(os.close, keyboard)
                self.addCleanup(os.close, terminal)
                typed = sample.with_suffix(".in").read_bytes().replace(b"\r", b"")
                os.write(keyboard, typed.rstrip(b"\n") + b"\n")
                output = subprocess.check_output([program], stdin=terminal, timeout=HANG)
                self.assertEqual(output.split(), sample.read_bytes().split(), sample)


@skipUnless(sys.platform == "linux", "needs Linux's address-space limit")
class MemoryCapTest(SolutionTest):
    def run_capped(self, name, feed, digest="cat"):
        pipeline = f'{feed} | (ulimit -v 65536 && exec "$0") | {digest}; exit ${{PIPESTATUS[1]}}'
        command = ["bash", "-c", pipeline, self.crates[name].build().path]
        result = subprocess.run(command, capture_output=True, text=True, timeout=HANG)
        return result.returncode, result.stdout, result.stderr

    def test_a_side_of_1000(self):
        houses = f"(echo 1 1000; yes {'H' * 1000} | head -n 1000)"
        self.assertEqual(self.run_capped("coverage", houses), (0, "#1 1000000\n", ""))
        ones = f"(echo 1000 1000; yes {'1' * 1000} | head -n 2000)"
        self.assertEqual(self.run_capped("matrix-flip", ones), (0, "0\n", ""))

    def test_20_million_cases_stream_through(self):
        feed = "(echo 20000000; yes 1 H | head -n 20000000)"
        self.assertEqual(self.run_capped("coverage", feed, "tail -n 1"), (0, "#20000000 1\n", ""))

    def test_an_endless_word_is_refused(self):
        cases = [(name, "", "1") for name in NAMES]
        for name, start, cell in [*cases, ("coverage", "1 5", "H"), ("matrix-flip", "5 5", "0")]:
            status, _, message = self.run_capped(
                name, f"(echo {start}; tr '\\0' {cell} </dev/zero)"
            )
            self.assertEqual(status, 1)
            self.assertRegex(message, r"\Aerror: line 2: expected .*\n\Z")
