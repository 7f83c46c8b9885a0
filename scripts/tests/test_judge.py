"""Verdicts, and judge.py's report."""

from tests.sandbox import ROOMY_LIMIT, SandboxTest, posix_only, printing

ECHO = """
fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    (0..100).for_each(|step| eprintln!("debug {step}"));
    assert!(text != "crash", "it broke");
    while text == "hang" { std::thread::park(); }
    print!("{text}");
}
"""


class JudgeTest(SandboxTest):
    def setUp(self):
        super().setUp()
        self.write({"demo/src/main.rs": ECHO, "demo/samples/a.in": "1"})

    def test_each_verdict(self):
        samples = {"b.in": "1\n행", "b.out": "1\n2", "c.in": "crash", "e.in": "new"}
        self.write({f"demo/samples/{name}": text for name, text in samples.items()})
        # Windows ignores the locale's variables.
        env = {"PYTHONIOENCODING": "ascii", "RUST_BACKTRACE": "0"}
        report = self.script("judge", "--time-limit", "60", status=1, env=env).out
        for pattern in [
            r"AC +\d+ ms  samples.a\.in\n    debug 0\n    debug 1\n    \.\.\.\n    debug 98\n",
            r"WA .*b\.in\n    line 2: expected '2', got '\\ud589'\n    1 line differs\n"
            r"    the output was:\n    1\n    \\ud589\n    and on stderr:\n    debug 0",
            r"RE .*c\.in\n    exit status 101\n    debug 0\n(    .*\n)+    .*it broke",
            r"-- .*e\.in\n    there is no e\.out\n    the output was:\n    new\n"
            r"    and on stderr:\n",
            r"\n1/4 samples passed, 1 with no answer\n\Z",
        ]:
            self.assertRegex(report, pattern)

    def test_a_timeout_shows_the_limit_and_stderr(self):
        self.write({"demo/samples/a.in": "hang"})
        report = self.script("judge", "--time-limit", str(ROOMY_LIMIT), status=1).out
        limit = f"the limit is {ROOMY_LIMIT} s"
        self.assertRegex(report, rf"TLE .*a\.in\n    {limit}\n(    debug \d+\n){{20}}    \.\.\.\n")

    def test_control_characters_from_a_program_are_spelled_out(self):
        main = r"""fn main() {
            print!("a\rb\x1b[2J\u{9b}행\r\n");
            eprint!("c\rd\x1b[31m\x08\r\n");
            assert!(std::io::stdin().lines().all(|line| line.unwrap() != "crash"));
        }"""
        self.write({"demo/src/main.rs": main})
        for verdict, text in [("WA", "1"), ("RE", "crash"), ("--", "1")]:
            self.write({"demo/samples/a.in": text})
            if verdict == "--":
                (self.root / "demo/samples/a.out").unlink()
            for report in (self.script("judge", status=1).out, self.refusal()):
                self.assertTrue(report.startswith(verdict), report)
                self.assertIn(r"    a\rb\x1b[2J\x9b행" + "\n", report)
                self.assertIn(r"    c\rd\x1b[31m\x08" + "\n", report)
                self.assertNotRegex(report, "[\r\x08\x1b\x9b]")

    def test_only_baekjoon_gives_pe_for_padded_lines(self):
        self.write({"demo/samples/a.in": "1 \n2  \n", "demo/samples/a.out": "1\n2\n"})
        verdict = r"PE .*a\.in\n    line 2 ends with 2 extra spaces"
        for site in ("Baekjoon", "BOJ", "백준"):
            self.record_judge(f'site = "{site}"')
            self.assertRegex(self.script("judge", status=1).out, verdict)
        self.assertRegex(self.script("bundle", status=1).err, verdict)
        self.write({"demo/samples/a.out": "1\n3\n"})
        self.assertRegex(self.script("judge", status=1).out, r"\AWA")
        self.write({"demo/samples/a.out": "1\n2\n"})
        for site in ("SWEA", "AtCoder"):
            self.record_judge(f'site = "{site}"')
            self.script("judge")

    def test_both_scripts_name_a_guessed_answer_whatever_the_verdict(self):
        note = "output.txt was taken as the answer"
        self.write({"demo/samples/b/output.txt": "3"})
        for text, status in [("3", 0), ("2", 1), ("crash", 1)]:
            self.write({"demo/samples/b/test_input.txt": text})
            self.assertIn(note, self.script("judge", status=status).out)
            self.assertIn(note, self.script("bundle", status=status).err)
        self.write({"demo/samples/b/test_input.txt": "3"})
        self.write({"demo/samples/c/1.in": "1", "demo/samples/c/1.out": "another"})
        self.assertIn(note, self.script("bundle", status=1).err)
        self.assertIn(
            note, self.script("judge", "demo", "--samples", "samples/b/test_input.txt").out
        )

    def test_both_scripts_stop_if_the_answer_is_in_doubt(self):
        files = {"input.txt": "2", "output": "3", "my_output.txt": "2"}
        self.write({f"demo/samples/b/{name}": text for name, text in files.items()})
        for script in ("judge", "bundle"):
            result = self.script(script, status=1)
            self.assertRegex(result.err, r"\Aerror: .*my_output\.txt .*remove or rename one\n\Z")
            self.assertNotIn("AC", result.out)

    @posix_only
    def test_what_stderr_says_is_no_crash(self):
        main = printing("1").replace("}", 'eprint!("it has overflowed its stack") }')
        self.write({"demo/src/main.rs": main})
        self.assertIn("1/1 samples passed", self.script("judge").out)

    def test_a_sample_with_no_answer_neither_passes_nor_fails(self):
        self.write({"demo/samples/b.in": "2"})
        self.assertIn("1/2 samples passed", self.script("judge").out)
        (self.root / "demo/samples/a.out").unlink()
        self.assertIn("0/2 samples passed", self.script("judge", status=1).out)

    def test_both_scripts_take_the_users_own_folder_or_file(self):
        self.write({f"demo/my [cases]/{name}.txt": "7" for name in ("in1", "out1", "in2", "out2")})
        for script, place, count in [("judge", "", 2), ("judge", "/in2.txt", 1), ("bundle", "", 2)]:
            report = self.script(script, "demo", "--samples", f"my [cases]{place}").out
            self.assertIn(f"{count}/{count} samples passed", report)
        self.assertIn("no samples", self.script("judge", "demo", "--samples", "src", status=1).err)

    def test_options_that_make_no_sense_are_usage_errors(self):
        for option, value in [("--time-limit", "0"), ("--time-limit", "nan"), ("--samples", ".")]:
            self.assertIn(f"error: {option}", self.script("judge", option, value, status=2).err)

    def test_a_failed_build_shows_the_compilers_message(self):
        self.write({"demo/src/main.rs": "fn main() { absent() }"})
        result = self.script("judge", status=1)
        self.assertIn("cannot find function", result.err)
        self.assertEqual(result.out, "")
