"""Output that a buffer loses at `exit(0)`, or lets `println!` overtake."""

from unittest import mock

from judging.buffering import exit_that_loses_output, prints_in_two_ways
from tests.sandbox import MAIN, FolderTest, SandboxTest

WRITER = "let mut output = BufWriter::new(stdout());"
EXIT = "std::process::exit(0);"
BOTH_WAYS = 'writeln!(output, "1").unwrap(); println!("2");'


def program(body):
    return f"#![allow(unused)]\nuse std::io::*;\nfn main() {{ {WRITER}\n{body} }}"


class CodeTest(FolderTest):
    def crate(self, code):
        self.write({"main.rs": code})
        return mock.Mock(binary=lambda: {"src_path": self.root / "main.rs"})

    def test_exits_that_lose_output(self):
        for code in [
            WRITER + EXIT,
            f"use std::process::exit; {WRITER} exit( 0i32 );",
            f"let mut out: Box<dyn Write> = Box::new(io::BufWriter::with_capacity(9, x)); {EXIT}",
            f'{WRITER} /* output.flush() */ print!("drop"); {EXIT} // flush는 나중에',
            f"{WRITER} {EXIT} #[test] fn t() {{ drop(1) }}",
            f'common::run("", |_, _| {{ {EXIT} }})',
            f'use common::{{run as start}}; start("", |_, _| {{ {EXIT} }})',
            f'use common::*; run("", |_, _| {{ {EXIT} }})',
        ]:
            [message] = exit_that_loses_output(self.crate("\n" + code))
            self.assertRegex(message, r"main\.rs:2: .*flush first, or return from `main`")

    def test_exits_that_are_left_alone(self):
        for code in [
            EXIT,
            f"{WRITER} output.flush(); {EXIT}",
            f"{WRITER} drop(output); {EXIT}",
            f"{WRITER} std::process::exit(1);",
            f'{WRITER} use std::process; print!("exit(0)"); // {EXIT}',
            f"{WRITER} use std::process; maze.exit(0);",
            f"{WRITER} fn exit(room: u8) {{}} exit(0);",
            f'use std::io::BufWriter; let name = "BufWriter"; {EXIT}',
            f"thread_local! {{ static OUT: Out = {{ {WRITER} RefCell::new(output) }} }} {EXIT}",
            f"use common::*; fn run() {{}} run(); {EXIT}",
            f"use common::*; let run = 1; machine.run(run); {EXIT}",
            f'#[path = "a.rs"] mod b; {WRITER} {EXIT}',
        ]:
            self.assertEqual(exit_that_loses_output(self.crate(code)), [], code)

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
        main = program('write!(output, "1").unwrap(); if false { stop::now() }') + "mod stop;"
        self.write({MAIN: main, "demo/src/stop.rs": f"\r\npub fn now() {{ {EXIT} }}"})
        for options in ([], ["--skip-samples"]):
            message = self.refusal("demo", *options)
            self.assertRegex(message, r"\Aerror: demo\.rs: src.stop\.rs:2: `exit\(0\)`.*\n\Z")
        self.assertNotIn("exit", self.script("judge").out)

    def test_both_commands_name_the_exit_in_the_same_words(self):
        self.write({MAIN: program(f'write!(output, "1").unwrap(); {EXIT}')})
        line = self.script("bundle", status=1).err.removeprefix("error: demo.rs: ")
        self.assertRegex(line, r"\Asrc.main\.rs:4: ")
        self.assertIn(f"the output was empty\n    {line}", self.script("judge", status=1).out)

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
