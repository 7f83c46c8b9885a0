"""Verdicts, and judge.py's report."""

import os
import subprocess
import sys
from unittest import TestCase

from judging import first_difference
from tests.sandbox import ASCII_LOCALE, SandboxTest, posix_only

ECHO = """
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    (0..100).for_each(|step| eprintln!("debug {step}"));
    assert!(text != "crash", "it broke");
    while text == "hang" { std::thread::park(); }
    print!("{text}");
}
"""


class ComparisonTest(TestCase):
    def test_what_a_judge_ignores(self):
        for expected in (b"1 2\n3", b"1 2  \r\n3\r\n", b"1 2\n3\n \n\n", b"\xef\xbb\xbf1 2\n3\n"):
            self.assertEqual(first_difference(expected, b"1 2 \n3\n\n"), [])

    def test_what_it_does_not(self):
        for expected, actual, message in [
            (b"1 2", b"1  2", "line 1: expected '1 2', got '1  2'"),
            (b"1", b" 1", "line 1: expected '1', got ' 1'"),
            (b"1\n2", b"1\n\n2", "line 2: expected '2', got ''"),
            (b"1\n2", b"1\n", "line 2: expected '2', got the end of the output"),
            (b"", b"1", "line 1: expected the end of the output, got '1'"),
            (b"1", b"\xef\xbb\xbf1", r"line 1: expected '1', got '\ufeff1'"),
            (b"1\xc2\xa02", b"1 2", r"line 1: expected '1\xa02', got '1 2'"),
        ]:
            self.assertEqual(first_difference(expected, actual), [message])

    def test_a_long_line_is_shown_around_the_difference(self):
        (message,) = first_difference(b"0" * 500 + b"1" + b"0" * 500, b"0" * 1001)
        self.assertRegex(message, r"expected \.\.\.'0{30}10{29}'\.\.\., got \.\.\.'0{60}'")

    def test_a_utf16_answer_is_named(self):
        self.assertIn("not UTF-8", first_difference("1".encode("utf-16"), b"1")[1])


class JudgeTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({"demo/src/main.rs": ECHO, "demo/samples/a.in": "1"})

    def test_each_verdict(self):
        samples = {"b.in": "1\n행", "b.out": "1\n2", "c.in": "crash", "d.in": "hang", "e.in": "new"}
        self.write({f"demo/samples/{name}": text for name, text in samples.items()})
        env = {**ASCII_LOCALE, "RUST_BACKTRACE": "0"}
        report = self.script("judge", "--time-limit", "1.5", status=1, env=env).out
        for pattern in [
            r"AC +\d+ ms  samples.a\.in\n",
            r"WA .*b\.in\n    line 2: expected '2', got '\\ud589'\n",
            r"RE .*c\.in\n    exit status 101\n    debug 0\n(    .*\n)+    .*it broke",
            r"TLE .*d\.in\n    the limit is 1\.5 s\n",
            r"-- .*e\.in\n.*\n    new\n",
            r"\n1/5 samples passed, 1 with no \.out file\n\Z",
        ]:
            self.assertRegex(report, pattern)

    def test_a_sample_with_no_answer_neither_passes_nor_fails(self):
        self.write({"demo/samples/b.in": "2"})
        self.assertIn("1/2 samples passed", self.script("judge").out)
        (self.root / "demo/samples/a.out").unlink()
        self.assertIn("0/2 samples passed", self.script("judge", status=1).out)

    def test_the_users_own_folder(self):
        self.write({"demo/my [cases]/x.in": "7", "demo/my [cases]/x.out": "7"})
        self.assertIn("x.in", self.script("judge", "demo", "--samples", "my [cases]").out)
        self.assertIn("no samples", self.script("judge", "demo", "--samples", "src", status=1).err)

    def test_a_failed_build_shows_the_compilers_message(self):
        self.write({"demo/src/main.rs": "fn main() { absent() }"})
        self.assertIn("cannot find function", self.script("judge", status=1).err)

    @posix_only
    def test_colour_needs_a_terminal_and_no_no_color(self):
        self.assertNotIn("\x1b", self.script("judge").out)
        for no_color, verdict in [("", b"\x1b[32mAC"), ("1", b"AC")]:
            screen, terminal = os.openpty()
            command = [sys.executable, self.root / "scripts/judge.py"]
            subprocess.run(command, stdout=terminal, env={**os.environ, "NO_COLOR": no_color})
            self.assertTrue(os.read(screen, 1000).startswith(verdict))
            os.close(terminal)
            os.close(screen)
