"""bundle.py's checks, messages and ways of pasting."""

import os
import shutil

from tests.sandbox import PORT, SandboxTest, posix_only, printing


class BundleTest(SandboxTest):
    def test_each_file_gets_one_line(self):
        self.assertRegex(self.script("bundle").out, r"demo\.rs .* no judge recorded\n\Z")
        self.record_judge('site = "Baekjoon"\nproblem = 1000')
        size = (self.submissions / "demo.rs").stat().st_size
        line = f"{size} bytes  1/1 samples passed  submit to Baekjoon 1000 as Rust 2021\n"
        self.assertTrue(self.script("bundle", "demo/").out.endswith(line))

    def test_stdout_holds_the_file_alone(self):
        for flag in ("--stdout", "--s"):
            printed = self.script("bundle", "demo", flag).stdout
            self.assertEqual(printed, (self.submissions / "demo.rs").read_bytes())

    def test_a_failure_removes_the_old_file(self):
        for name, content, cause in [
            ("demo/src/main.rs", printing("2"), "expected '1', got '2'"),
            ("demo/src/main.rs", "fn main() { absent() }", "does not compile"),
            ("demo/Cargo.toml", "[package", "cargo metadata failed"),
        ]:
            for problem in ("demo", "."):
                with self.subTest(cause, problem=problem):
                    self.write({name: content, "target/submissions/demo.rs": "old"})
                    result = self.script("bundle", problem, "--stdout", status=1)
                    self.assertIn(cause, result.err)
                    self.assertEqual((result.out, list(self.submissions.iterdir())), ("", []))

    def test_a_file_that_no_sample_checks_is_refused(self):
        (self.root / "demo/samples/a.out").unlink()
        self.assertIn("0/1 samples passed", self.script("bundle", status=1).err)
        shutil.rmtree(self.root / "demo/samples")
        self.assertRegex(self.script("bundle", status=1).err, "no samples.*\n.*--skip-samples")

    def test_a_file_over_the_size_limit_is_refused(self):
        self.record_judge('site = "baekjoon"')
        self.write({"demo/src/main.rs": printing("1") + "//" + "x" * 524_288})
        self.assertIn("limit of 524,288", self.script("bundle", status=1).err)
        self.add_port()
        self.write({"demo/port.cpp": PORT.ljust(102_401)})
        self.assertIn("102,401 bytes is over SWEA's limit", self.script("bundle", status=1).err)
        # The Rust file is larger still, but is not for SWEA.
        self.assertTrue((self.submissions / "demo.rs").exists())

    def test_skip_samples_compiles_but_does_not_run(self):
        self.write({"demo/src/main.rs": printing("1 9"), "demo/samples/a.out": "4 6"})
        self.assertIn("--skip-samples", self.script("bundle", "demo", status=1).err)
        self.assertIn("not run", self.script("bundle", "demo", "--skip-samples").out)
        shutil.rmtree(self.root / "demo/samples")
        self.script("bundle", "demo", "--skip-samples")
        self.assertTrue((self.submissions / "demo.rs").exists())
        self.script("bundle", "--skip-samples", status=2)
        self.write({"demo/src/main.rs": "fn main() { absent() }"})
        self.script("bundle", "demo", "--skip-samples", status=1)

    def test_a_passing_files_stderr_is_shown(self):
        self.write({"demo/src/main.rs": 'fn main() { print!("1"); eprint!("left unread"); }'})
        self.assertRegex(self.script("bundle").err, r"AC .*\n    left unread\n")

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
