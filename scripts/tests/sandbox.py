"""A throwaway workspace that holds a copy of the scripts and one problem, `demo`."""

import os
import re
import shutil
import subprocess
import sys
import unittest
from contextlib import ExitStack
from functools import cache

from project.toolchain import ROOT, Skipped, find_cxx, find_rustc, scratch_folder

PACKAGE = '[package]\nname = "{}"\nversion = "0.1.0"\nedition = "2021"\n'
MANIFEST = PACKAGE.format("demo") + '[dependencies]\ncommon = { path = "../common" }\n'
MAIN, LIB = "demo/src/main.rs", "common/src/lib.rs"
PORT = '#include <cstdio>\nint main() { puts("1"); }\n'
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
HIDE_GXX = """import shutil
shutil.which = lambda name, which=shutil.which: None if name == "g++" else which(name)
"""
# A test that needs a TLE waits this many seconds, so that its other runs can end on a busy machine.
ROOMY_LIMIT = 5
posix_only = unittest.skipUnless(os.name == "posix", "needs POSIX")


def printing(text):
    return f'fn main() {{ print!("{text}"); }}'


@cache
def rust_version():
    """The 70 of Rust 1.70."""
    return int(subprocess.check_output([find_rustc(), "--version"]).split(b".")[1])


def gxx_version():
    """The 12 of g++ 12.2."""
    return int(re.match(rb"\d+", subprocess.check_output([find_cxx(), "-dumpversion"]))[0])


class FolderTest(unittest.TestCase):
    def setUp(self):
        stack = ExitStack()
        self.addCleanup(stack.close)
        self.root = stack.enter_context(scratch_folder()) / "my 문제"

    def write(self, files):
        for name, content in files.items():
            path = self.root / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())


class SandboxTest(FolderTest):
    def setUp(self):
        super().setUp()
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

    def use_real_common(self):
        """Takes the project's own `common`, and its root manifest with only these members."""
        shutil.copytree(ROOT / "common", self.root / "common", dirs_exist_ok=True)
        self.list_members('["common", "demo"]')

    def list_members(self, members):
        manifest = (ROOT / "Cargo.toml").read_text("utf-8")
        self.write({"Cargo.toml": re.sub(r"members = \[[^]]*\]", f"members = {members}", manifest)})

    def record_judge(self, table):
        self.write({"demo/Cargo.toml": f"{MANIFEST}[package.metadata.judge]\n{table}"})

    def add_port(self, source=PORT, name="port.cpp"):
        self.record_judge(f'site = "SWEA"\nproblem = 7\nport = "{name}"')
        self.write({f"demo/{name}": source})

    def environment(self, changes=None):
        own = {"CARGO_TARGET_DIR": str(self.root / "target"), "PYTHONIOENCODING": "utf-8"}
        return {**os.environ, **own, **(changes or {})}

    def run_command(self, *command, env=None):
        # Commands start outside the root, as the scripts must work from any folder.
        folder, env = self.root / "demo", self.environment(env)
        result = subprocess.run(command, cwd=folder, env=env, capture_output=True, timeout=300)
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

    def at_startup(self, code):
        """Returns the environment in which Python runs this code before each script."""
        self.write({"scripts/sitecustomize.py": code})
        return {"PYTHONPATH": str(self.root / "scripts")}

    def refusal(self, *arguments):
        """What bundle.py says. It must fail, and leave no file to paste."""
        message = self.script("bundle", *arguments, status=1).err
        self.assertEqual(list(self.submissions.iterdir()), [])
        return message

    @staticmethod
    def require_cxx():
        try:
            find_cxx()
        except Skipped as skipped:
            raise unittest.SkipTest(str(skipped)) from None


class LonePortTest(SandboxTest):
    """Here `demo` is solved in C++ alone."""

    def setUp(self):
        self.require_cxx()
        super().setUp()
        (self.root / MAIN).rename(self.root / "demo/src/lib.rs")

    def report(self, script, *inputs, answer="1", time_limit=60, **checks):
        """All that a command says of these inputs, which must hold no raw text of the checks."""
        for name, text in zip("abcdef", inputs):
            self.write({f"demo/samples/{name}.in": text, f"demo/samples/{name}.out": answer})
        result = self.script(script, f"--time-limit={time_limit}", **checks)
        report = result.out + result.err
        self.assertNotRegex(report, r"Main\.cpp|==\d+==|#0 |SUMMARY|Objects involved")
        return report

    def reports(self, *inputs, **options):
        return [self.report(script, *inputs, **options) for script in ("judge", "bundle")]


class BundlingTest(SandboxTest):
    def bundle(self, files, output, env=None):
        """The bundle's text. It must print `output` as `cargo run` does, and need no note."""
        self.write({**files, "demo/samples/a.out": output})
        cargo = self.run_command("cargo", "run", "--quiet")
        self.assertEqual(cargo.out, output, cargo.err)
        result = self.script("bundle", "demo", "--stdout", env=env)
        self.assertNotIn("note:", result.err)
        return result.out

    def prune(self, library, main, output):
        """Every name that must be left out of the library has "gone" in it."""
        text = self.bundle({LIB: library, MAIN: main}, output)
        self.assertNotIn("gone", text.lower(), text)
        return text
