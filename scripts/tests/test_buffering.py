"""Output that a buffer loses at `exit(0)`, or lets `println!` overtake."""

from unittest import mock

from judging.buffering import certain_loss, possible_loss, prints_in_two_ways
from tests.sandbox import MAIN, FolderTest, SandboxTest

WRITER = "let mut output = BufWriter::new(stdout());"
EXIT = "std::process::exit(0);"
WRITE = 'writeln!(output, "1").unwrap();'
BOTH_WAYS = 'writeln!(output, "1").unwrap(); println!("2");'


def program(body):
    return f"#![allow(unused)]\nuse std::io::*;\nfn main() {{ {WRITER}\n{body} }}"


class CodeTest(FolderTest):
    def crate(self, code):
        self.write({"main.rs": code})
        return mock.Mock(binary=lambda: {"src_path": self.root / "main.rs"})

    def test_exits_that_are_certain_to_lose_output(self):
        for code in [
            WRITER + WRITE + EXIT,
            f"use std::process::exit; {WRITER} write!(&mut output, x)?; exit( 0i32 )",
            f"use std::{{io::*, process::*}}; {WRITER} {WRITE} exit(0);",
            f"let mut output: Box<dyn Write> = Box::new(io::BufWriter::new(x)); {WRITE} {EXIT}",
            f"let output = &mut BufWriter::with_capacity(9, x); {WRITE} {EXIT}",
            f'{WRITER} {WRITE} /* output.flush() */ print!("output"); {EXIT} // flush는 나중에',
            f"{WRITER} if n < 0 {{ {WRITE} {EXIT} }} output.flush();",
            f"{WRITER} output.flush(); {WRITE} other.flush(); {EXIT}",
            f"{WRITER} for n in 0..9 {{ if n > 1 {{ {WRITE} break; }} }} {EXIT}",
            f"{WRITER} (0..9).for_each(|n| {{ {WRITE} }}); {EXIT}",
            f"{WRITER} match n {{ 0 => {{ {WRITE} {EXIT} }} }}",
            f"{WRITER} let mut stop = || {{ {WRITE} {EXIT} }};",
            f"{WRITER} macro_rules! stop {{ () => {{ {WRITE} {EXIT} }} }}",
        ]:
            with self.subTest(code):
                [message] = certain_loss(self.crate("\n" + code))
                self.assertRegex(message, r"main\.rs:2: .*flush first, or return from `main`")

    def test_right_programs_that_look_like_those(self):
        for code in [
            WRITER + EXIT,
            f'{WRITER} {WRITE} if n < 0 {{ println!("-1"); {EXIT} }}',
            f"{WRITER} {WRITE} output.flush(); {EXIT}",
            f"{WRITER} {WRITE} drop(output); {EXIT}",
            f"{WRITER} {WRITE} finish(&mut output); {EXIT}",
            f"{WRITER} {WRITE} flush!(output); {EXIT}",
            f"{WRITER} writeln!(output).and_then(|_| output.flush()); {EXIT}",
            f"{WRITER} {WRITE} if true {{ output.flush(); }} {EXIT}",
            f"{WRITER} macro_rules! send {{ () => {{ output.flush() }} }} {WRITE} send!(); {EXIT}",
            f'{WRITER} write!(text, "{{}}", output.capacity()); {EXIT}',
            f"{{ {WRITER} {WRITE} }} {EXIT}",
            f"{WRITER} {{ {WRITER} {WRITE} }} {EXIT}",
            f"{WRITER} let mut output = stdout(); {WRITE} {EXIT}",
            f"{WRITER} fn stop(mut output: Stdout) {{ {WRITE} {EXIT} }}",
            f"{WRITER} if n > 0 {{ {WRITE} return; }} {EXIT}",
            f"{WRITER} loop {{ output.flush(); if n > 0 {{ {WRITE} continue; }} {EXIT} }}",
            f"{WRITER} match n {{ 1 => writeln!(output).unwrap(), _ => std::process::exit(0) }}",
            f"let mut output = BufWriter::new(stderr()); {WRITE} {EXIT}",
            f"let mut output = LineWriter::new(stdout()); {WRITE} {EXIT}",
            f"let mut output = {{ {WRITER} stdout() }}; {WRITE} {EXIT}",
            f"{WRITER} {WRITE} std::process::exit(1);",
            f'{WRITER} {WRITE} use std::process; print!("exit(0)"); // {EXIT}',
            f"{WRITER} {WRITE} use std::process::*; maze.exit(0); maze::exit(0);",
            f"use std::process::*; fn exit(room: u8) {{}} {WRITER} {WRITE} exit(0);",
            f'#[path = "a.rs"] mod b; {WRITER} {WRITE} {EXIT}',
        ]:
            self.assertEqual(certain_loss(self.crate(code)), [], code)

    def test_a_possible_loss_needs_an_exit_and_a_buffered_output(self):
        for code, is_possible in [
            (f"{WRITER} {EXIT} output.flush();", True),
            (f"fn stop(output: &mut BufWriter<Stdout>) {{ {EXIT} }}", True),
            (f'common::run("", |_, _| {{ {EXIT} }})', True),
            (f'use common::{{run as start}}; start("", |_, _| {{ {EXIT} }})', True),
            (f"use common::*; fn run() {{}} run(); {EXIT}", False),
            (f"use std::io::BufWriter; {EXIT}", False),
            (WRITER + WRITE, False),
        ]:
            self.assertEqual(bool(possible_loss(self.crate(code))), is_possible, code)
        [message] = possible_loss(self.crate(f"{WRITER} {EXIT}\n{EXIT}"))
        self.assertRegex(message, r"main\.rs:1, .*main\.rs:2: ")

    def test_what_counts_as_two_ways_to_print(self):
        for code, expected in [
            (WRITER + BOTH_WAYS, True),
            (WRITER + 'output.write_all(b"1"); print!("2");', True),
            (f'common::run("", |_, output| {{ {BOTH_WAYS} }})', True),
            (WRITER + 'println!("2");', False),
            (WRITER + 'writeln!(output, "1"); eprintln!("2"); // println!("3");', False),
            ("let mut output = String::new();" + BOTH_WAYS, False),
            (WRITER + "macro_rules! println { () => {} }" + BOTH_WAYS, False),
            (WRITER + "use common::println;" + BOTH_WAYS, False),
        ]:
            self.assertEqual(prints_in_two_ways(self.crate(code)), expected, code)


class ReportTest(SandboxTest):
    def test_no_file_is_written_though_no_sample_reaches_the_exit(self):
        stop = f"\r\nuse std::io::*; pub fn now() {{ {WRITER} {WRITE} {EXIT} }}"
        main = program(WRITE + "if false { stop::now() }") + "mod stop;"
        self.write({MAIN: main, "demo/src/stop.rs": stop})
        for options in ([], ["--skip-samples"]):
            message = self.refusal("demo", *options)
            self.assertRegex(message, r"\Aerror: demo\.rs: src.stop\.rs:2: `exit\(0\)`.*\n\Z")
        self.assertNotIn("exit", self.script("judge").out)

    def test_both_commands_name_the_exit_in_the_same_words(self):
        self.write({MAIN: program(f'write!(output, "1").unwrap(); {EXIT}')})
        line = self.script("bundle", status=1).err.removeprefix("error: demo.rs: ")
        self.assertRegex(line, r"\Asrc.main\.rs:4: ")
        self.assertIn(f"the output was empty\n    {line}", self.script("judge", status=1).out)

    def test_an_early_stop_with_println_gets_its_file(self):
        self.write({MAIN: program(f'if true {{ println!("1"); {EXIT} }} {WRITE}')})
        self.assertEqual(self.script("bundle").err, "")

    def test_the_exit_is_named_only_if_the_output_stops_short(self):
        echo = 'print!("{}", read_to_string(stdin()).unwrap()); stdout().flush();'
        self.write({MAIN: program(echo + EXIT), "demo/samples/a.out": "10\n20\n"})
        for output, is_named in [
            ("", True),
            ("\n", True),
            ("10\n", True),
            ("10\n2", True),
            ("10\n2\n", False),
            ("11\n", False),
            ("\n20\n", False),
            ("10\n20\n30", False),
        ]:
            self.write({"demo/samples/a.in": output})
            for script in ("judge", "bundle"):
                result = self.script(script, status=1)
                self.assertEqual("`exit(0)`" in result.out + result.err, is_named, output)

    def test_a_sample_with_no_answer_is_no_evidence_against_the_exit(self):
        (self.root / "demo/samples/a.out").unlink()
        self.write({MAIN: program(EXIT)})
        report = self.script("judge", status=1).out
        self.assertIn("the output was empty", report)
        self.assertNotIn("exit", report)

    def test_println_is_named_only_if_it_is_mixed_in_and_the_order_alone_is_wrong(self):
        for body, answer, is_named in [
            (BOTH_WAYS, "1\n2", True),
            (BOTH_WAYS, "1\n3", False),
            ('println!("2"); println!("1");', "1\n2", False),
        ]:
            self.write({MAIN: program(body), "demo/samples/a.out": answer})
            for script in ("judge", "bundle"):
                result = self.script(script, status=1)
                self.assertEqual("`println!`" in result.out + result.err, is_named, body)
        self.write({MAIN: program(BOTH_WAYS), "demo/samples/a.out": "2\n1"})
        self.assertEqual(self.script("bundle").err, "")
