"""A throwaway workspace that holds a copy of the scripts and one problem, `demo`."""

import os
import shutil
import subprocess
import sys
import unittest
from contextlib import ExitStack

from project.toolchain import ROOT, MissingTool, find_cxx, scratch_folder

PACKAGE = '[package]\nname = "{}"\nversion = "0.1.0"\nedition = "2021"\n'
MANIFEST = PACKAGE.format("demo") + '[dependencies]\ncommon = { path = "../common" }\n'
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
posix_only = unittest.skipUnless(os.name == "posix", "needs POSIX")


def printing(text):
    return f'fn main() {{ print!("{text}"); }}'


class SandboxTest(unittest.TestCase):
    def setUp(self):
        stack = ExitStack()
        self.addCleanup(stack.close)
        self.root = stack.enter_context(scratch_folder()) / "my problems"
        shutil.copytree(
            ROOT / "scripts", self.root / "scripts", ignore=shutil.ignore_patterns("tests")
        )
        self.write(
            {
                "Cargo.toml": '[workspace]\nmembers = ["common", "demo"]\nresolver = "2"\n',
                "common/Cargo.toml": PACKAGE.format("common"),
                "common/src/lib.rs": "pub fn one() -> u8 { 1 }",
                "demo/Cargo.toml": MANIFEST,
                "demo/src/main.rs": printing("1"),
                "demo/samples/a.in": "",
                "demo/samples/a.out": "1\n",
            }
        )
        self.submissions = self.root / "target" / "submissions"

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def run_command(self, *command, env=None):
        environment = {**os.environ, "CARGO_TARGET_DIR": str(self.root / "target"), **(env or {})}
        # Not the root, as the scripts must work from any folder.
        result = subprocess.run(
            command, cwd=self.root / "demo", env=environment, capture_output=True, timeout=300
        )
        result.out, result.err = (
            stream.decode(errors="replace").replace("\r\n", "\n")
            for stream in (result.stdout, result.stderr)
        )
        return result

    def script(self, name, *arguments, status=0, env=None):
        path = self.root / "scripts" / f"{name}.py"
        result = self.run_command(sys.executable, path, *arguments, env=env)
        self.assertEqual(result.returncode, status, result.out + result.err)
        self.assertNotIn("Traceback", result.err)
        return result

    def require_cxx(self):
        try:
            find_cxx()
        except MissingTool as missing:
            if os.environ.get("CI"):
                raise
            self.skipTest(str(missing))
