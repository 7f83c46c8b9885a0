"""bundle.py's checks, messages and ways of pasting."""

import os
import shutil
import sys
from unittest import TestCase, mock

from project import clipboard
from project.console import Failure
from tests.sandbox import MANIFEST, SandboxTest, posix_only, printing

PORT = '#include <cstdio>\nint main() { puts("1"); }\n'


class BundleTest(SandboxTest):
    def record_judge(self, table):
        self.write({"demo/Cargo.toml": f"{MANIFEST}[package.metadata.judge]\n{table}"})

    def add_port(self):
        self.record_judge('site = "SWEA"\nproblem = 7\nport = "port.cpp"')
        self.write({"demo/port.cpp": PORT})

    def test_each_file_gets_one_line(self):
        self.assertRegex(self.script("bundle").out, r"demo\.rs .* no judge recorded\n\Z")
        self.record_judge('site = "Baekjoon"\nproblem = 1000')
        size = (self.submissions / "demo.rs").stat().st_size
        line = f"{size} bytes  1/1 samples passed  submit to Baekjoon 1000 as Rust 2021\n"
        self.assertTrue(self.script("bundle", "demo/").out.endswith(line))

    def test_stdout_holds_the_file_alone(self):
        printed = self.script("bundle", "demo", "--stdout").stdout
        self.assertEqual(printed, (self.submissions / "demo.rs").read_bytes())

    def test_a_failure_removes_the_old_file(self):
        for name, content, cause in [
            ("demo/src/main.rs", printing("2"), "expected '1', got '2'"),
            ("demo/src/main.rs", "fn main() { absent() }", "does not compile"),
            ("demo/Cargo.toml", "[package", "cargo metadata failed"),
        ]:
            with self.subTest(cause):
                self.write({name: content, "target/submissions/demo.rs": "old"})
                result = self.script("bundle", "demo", "--stdout", status=1)
                self.assertIn(cause, result.err)
                self.assertEqual((result.out, list(self.submissions.iterdir())), ("", []))

    def test_a_file_that_no_sample_checks_is_refused(self):
        (self.root / "demo/samples/a.out").unlink()
        self.assertIn("0/1 samples passed", self.script("bundle", status=1).err)
        shutil.rmtree(self.root / "demo/samples")
        self.assertIn("no samples", self.script("bundle", status=1).err)

    def test_a_file_over_the_size_limit_is_refused(self):
        self.record_judge('site = "baekjoon"')
        self.write({"demo/src/main.rs": printing("1") + "//" + "x" * 524_288})
        self.assertIn("limit of 524,288", self.script("bundle", status=1).err)
        self.add_port()
        self.write({"demo/port.cpp": PORT.ljust(102_401)})
        self.assertIn("102,401 bytes is over SWEA's limit", self.script("bundle", status=1).err)

    def test_a_mistyped_judge_table_is_refused(self):
        self.record_judge('sight = "SWEA"')
        self.assertIn("sight", self.script("bundle", status=1).err)

    def test_a_port_is_checked_like_a_bundle(self):
        self.require_cxx()
        self.add_port()
        self.assertRegex(self.script("bundle").out, r"demo\.cpp .* submit to SWEA 7 as C\+\+14")
        self.write({"demo/port.cpp": PORT.replace("1", "2")})
        self.assertIn("demo.cpp: 0/1 samples passed", self.script("bundle", status=1).err)
        self.assertFalse((self.submissions / "demo.cpp").exists())

    def test_without_a_cpp_compiler_the_check_is_skipped_except_in_ci(self):
        self.add_port()
        self.assertIn("SKIPPED", self.script("bundle", env={"CXX": "absent", "CI": ""}).out)
        self.script("bundle", env={"CXX": "absent", "CI": "true"}, status=1)

    @posix_only
    def test_copy_takes_the_file_for_the_judge(self):
        self.write({"bin/pbcopy": '#!/bin/sh\ncat > "$0.txt"\n'})
        (self.root / "bin/pbcopy").chmod(0o755)
        env = {"PATH": f"{self.root / 'bin'}{os.pathsep}{os.environ['PATH']}"}
        for name, prepare in [("demo.rs", lambda: None), ("demo.cpp", self.add_port)]:
            prepare()
            report = self.script("bundle", "demo", "--copy", env=env).out
            self.assertIn(f"{name} to the clipboard", report)
            copied = (self.root / "bin/pbcopy.txt").read_bytes()
            self.assertEqual(copied, (self.submissions / name).read_bytes())
        self.record_judge('site = "SWEA"')
        refusal = self.script("bundle", "demo", "--copy", env=env, status=1).err
        self.assertIn("SWEA takes no Rust", refusal)

    def test_an_unknown_name_lists_the_known_ones(self):
        for script in ("bundle", "judge"):
            message = self.script(script, "dome", status=1).err
            self.assertEqual(message, "error: unknown problem 'dome'; the workspace has demo\n")

    def test_a_missing_tool_is_one_line(self):
        for script in ("bundle", "judge", "bench", "check"):
            for variable in ("CARGO", "RUSTC"):
                message = self.script(script, status=1, env={variable: "absent"}).err
                self.assertEqual(
                    message, "error: absent was not found; install Rust 1.70 or later\n"
                )


class ClipboardTest(TestCase):
    def copy_with(self, *programs):
        commands = [([sys.executable, "-c", program], "utf-16") for program in programs]
        with mock.patch.object(clipboard, "COPIERS", [(["absent"], "utf-8"), *commands]):
            clipboard.copy("행렬")

    def test_a_failing_program_gives_way_to_the_next(self):
        checks_text = "import sys; sys.exit(sys.stdin.buffer.read() != '행렬'.encode('utf-16'))"
        self.copy_with("exit(1)", checks_text)
        with self.assertRaisesRegex(Failure, "could not reach a desktop"):
            self.copy_with("exit(1)")

    def test_with_no_program_it_says_what_to_install(self):
        with self.assertRaisesRegex(Failure, "install wl-clipboard .* xclip"):
            self.copy_with()
