"""What the commands share: exit statuses, streams, and messages in place of tracebacks."""

import os
import subprocess
import sys
from unittest import TestCase, mock

from project import windows
from project.toolchain import find_cargo
from tests.sandbox import LIB, MAIN, MANIFEST, PACKAGE, SandboxTest, posix_only, printing

SCRIPTS = ("bundle", "judge", "bench", "check")
FAILING_TEST = "import unittest\nclass T(unittest.TestCase):\n def test(self): self.fail()"


class CommandTest(SandboxTest):
    def test_a_missing_tool_is_one_line(self):
        for script in SCRIPTS:
            for variable in ("CARGO", "RUSTC"):
                message = self.script(script, status=1, env={variable: "absent"}).err
                self.assertEqual(
                    message, "error: absent was not found; install Rust 1.70 or later\n"
                )

    def test_a_name_that_is_no_problem_gets_one_line_with_the_next_step(self):
        self.write({"p7/Cargo.toml": PACKAGE.format("p7"), "p7/src/main.rs": printing("")})
        unlisted = 'add "p7" to `members` in'
        for name, step in [
            ("demos", "did you mean demo?"),
            ("None", "to start a new problem"),
            ("common", "common has no src/main.rs"),
            *((name, unlisted) for name in ("p7", "7", "../p7/", "../p7/src/main.rs")),
        ]:
            for script in ("bundle", "judge"):
                [message] = self.script(script, name, status=1).err.splitlines()
                self.assertIn(f"error: unknown problem '{name}'; {step}", message)

    def test_a_crate_that_is_listed_is_not_said_to_be_missing_from_members(self):
        self.write({"p1000/Cargo.toml": PACKAGE.format("p1000"), "p1000/src/main.rs": ""})
        self.list_members('["common", "demo", "p1000"]')
        self.assertIn("did you mean p1000?", self.script("bundle", "1000", status=1).err)

    def test_a_deleted_or_renamed_folder_gets_the_next_step(self):
        self.list_members('["common", "demo", "풀이/p7"]')
        for script in ("new", "judge", "bundle"):
            message = self.script(script, "8", status=1).err
            self.assertRegex(message, r'remove "풀이/p7" from `members` in .*Cargo\.toml.*renamed')
        self.write({"풀이/p7/Cargo.toml": "[package"})
        self.assertNotIn("`members`", self.script("judge", status=1).err)

    def test_a_crate_with_several_binaries_is_told_to_split_them(self):
        self.write({"demo/src/bin/second.rs": printing("")})
        for script in ("bundle", "judge"):
            message = self.script(script, status=1).err
            self.assertRegex(message, r"several binaries \(demo, second\); keep one.*new\.py")

    def test_an_old_python_is_told_which_version_is_needed(self):
        env = self.at_startup("import sys; sys.version_info = (3, 8, 0)")
        for script in SCRIPTS:
            message = self.script(script, status=1, env=env).err
            self.assertRegex(message, r"\Aerror: Python 3\.9 or later is needed.*\n\Z")

    def test_a_binary_that_needs_a_feature_is_explained(self):
        target = '[[bin]]\nname = "demo"\nrequired-features = ["x"]\n[features]\nx = []'
        self.write({"demo/Cargo.toml": MANIFEST + target})
        self.assertIn("requires the features", self.script("judge", status=1).err)

    @posix_only
    def test_cargos_own_messages_are_shown_only_for_a_failure_that_rustc_does_not_explain(self):
        # This cargo warns on every run, as the real one's lints do from Rust 1.100 on.
        wrapper = f'#!/bin/sh\necho "warning: a lint" >&2\nexec "{find_cargo()}" "$@"\n'
        self.write({"cargo": wrapper, MAIN: printing("1") + "fn idle() {}"})
        (self.root / "cargo").chmod(0o755)
        env = {"CARGO": str(self.root / "cargo")}
        for script in ("judge", "judge", "check"):
            result = self.script(script, env=env)
            self.assertIn("`idle` is never used", result.out + result.err)
            self.assertNotIn("a lint", result.out + result.err)
        self.write({MAIN: "fn main() { absent() }"})
        for script in ("judge", "check"):
            result = self.script(script, status=1, env=env)
            self.assertIn("cannot find function", result.out + result.err)
            self.assertNotIn("a lint", result.out + result.err)
        self.write({MAIN: printing("1") + "fn idle() {} #[test] fn fails() { panic!() }"})
        self.assertRegex(self.script("check", status=1, env=env).out, "(?s)a lint.*test failed")

    def test_check_shows_each_warning_and_error_in_common_once(self):
        for library, message, status in [
            ("fn idle() {}", "`idle` is never used", 0),
            ("pub fn unused() { absent() }", "cannot find function `absent`", 1),
        ]:
            self.write({LIB: library})
            self.assertEqual(self.script("check", status=status).out.count(message), 1)

    def test_check_fails_if_any_step_does_and_names_it(self):
        self.assertIn("All checks passed", self.script("check").out)
        failing = printing("2") + '#[test] fn fails() { panic!("it broke {}", 6 * 7) }'
        self.write({MAIN: failing, "scripts/tests/__init__.py": ""})
        self.write({"scripts/tests/test_x.py": FAILING_TEST})
        report = self.script("check", status=1).out
        self.assertRegex(report, r"(?s)\A== Rust tests\n.*it broke 42.*1 failed.*\n== test_x")
        self.assertIn("FAILED: Rust tests, test_x.py, bundles", report)

    @posix_only
    def test_a_closed_stdout_is_no_crash(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for script, *options in (["judge"], ["bundle", "demo", "--stdout"]):
            command = [sys.executable, self.root / f"scripts/{script}.py", *options]
            for status, closing in [
                (0, {"preexec_fn": lambda: os.close(1)}),
                (1, {"stdout": writer}),
            ]:
                env = self.environment()
                result = subprocess.run(command, env=env, stderr=subprocess.PIPE, **closing)
                self.assertEqual(result.returncode, status, result.stderr)
                self.assertNotIn(b"Error", result.stderr)

    def test_no_colour_code_goes_into_a_pipe(self):
        env = {"NO_COLOR": "", "TERM": "xterm", "CARGO_TERM_COLOR": "auto"}
        self.write({MAIN: printing("2") + "fn idle() {}"})
        for script in ("judge", "bundle", "check"):
            result = self.script(script, status=1, env=env)
            for text in ("`idle` is never used", "WA "):
                self.assertIn(text, result.out + result.err)
            self.assertNotIn("\x1b", result.out + result.err)

    @posix_only
    def test_stderr_in_a_pipe_gets_no_colour_though_stdout_is_a_terminal(self):
        self.write({MAIN: printing("2") + "fn idle() {}"})
        screen, terminal = os.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        env = self.environment({"NO_COLOR": "", "TERM": "xterm"})
        for script in ("judge", "bundle"):
            command = [sys.executable, self.root / f"scripts/{script}.py"]
            result = subprocess.run(command, stdout=terminal, stderr=subprocess.PIPE, env=env)
            self.assertIn(b"`idle` is never used", result.stderr)
            self.assertNotIn(b"\x1b", result.stderr)

    @posix_only
    def test_colour_needs_a_terminal_that_wants_it(self):
        self.assertNotIn("\x1b", self.script("judge").out)
        for changes, start in [
            ({}, b"\x1b[32mAC"),
            ({"NO_COLOR": "1"}, b"AC"),
            ({"TERM": "dumb"}, b"AC"),
        ]:
            screen, terminal = os.openpty()
            env = self.environment({"NO_COLOR": "", "TERM": "xterm", **changes})
            subprocess.run(
                [sys.executable, self.root / "scripts/judge.py"], stdout=terminal, env=env
            )
            self.assertTrue(os.read(screen, 1000).startswith(start))
            os.close(terminal)
            os.close(screen)


class WindowsConsoleTest(TestCase):
    def test_colour_needs_a_console_that_accepts_escape_codes(self):
        for is_console, accepts, expected in [(1, 1, True), (1, 0, False), (0, 1, False)]:
            answers = {"GetStdHandle": 7, "GetConsoleMode": is_console, "SetConsoleMode": accepts}
            kernel = mock.Mock(**{f"{name}.return_value": value for name, value in answers.items()})
            with mock.patch.object(windows, "kernel", return_value=kernel):
                self.assertEqual(windows.enable_colour(), expected)
