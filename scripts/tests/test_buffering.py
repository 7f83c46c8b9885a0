"""Output that a buffer loses at `exit(0)`, or lets `println!` overtake."""

import re
from unittest import mock

from diagnosis.buffering import exits_beside_a_buffer, prints_in_two_ways, warn_of_exits
from tests.sandbox import MAIN, FolderTest, SandboxTest

WRITER = "let mut output = BufWriter::new(stdout());"
EXIT = "std::process::exit(0);"
WRITE = 'writeln!(output, "1").unwrap();'
EFFECT = r"`exit\(0\)` drops any text that is still in the buffer; flush first"
BOTH_WAYS = 'writeln!(output, "1").unwrap(); println!("2");'


def program(body):
    return f"#![allow(unused)]\nuse std::io::*;\nfn main() {{ {WRITER}\n{body} }}"


class CodeTest(FolderTest):
    def crate(self, code):
        self.write({"main.rs": code})
        return mock.Mock(binary=lambda: {"src_path": self.root / "main.rs"})

    def warnings(self, code):
        with mock.patch("diagnosis.buffering.tell") as tell:
            warn_of_exits(self.crate(code))
        return [call.args[0] for call in tell.call_args_list]

    def test_exits_that_get_the_warning(self):
        for code in [
            WRITER + EXIT,
            WRITER + WRITE + EXIT,
            f"use std::process::exit; {WRITER} write!(&mut output, x)?; exit( 0i32 )",
            f"use std::{{io::*, process::*}}; {WRITER} {WRITE} exit(0);",
            f"use std::process::exit; fn exit_row() {{}} {WRITER} {WRITE} exit(0);",
            f'use std::process::exit; {WRITER} print!("fnexit"); exit(0);',
            f"let mut output: Box<dyn Write> = Box::new(io::BufWriter::new(x)); {WRITE} {EXIT}",
            f"fn search(output: &mut impl Write) {{ {WRITE} {EXIT} }} {WRITER}",
            f'{WRITER} {WRITE} /* output.flush() */ print!("flush"); {EXIT} // flush는 나중에',
            f"{WRITER} if n < 0 {{ {WRITE} {EXIT} }} output.flush();",
            f"{WRITER} output.flush(); {WRITE} {EXIT}",
            f"{WRITER} if n < 0 {{ output.flush(); }} {WRITE} {EXIT}",
            f"{WRITER} output.flush(); for n in 0..9 {{ {WRITE} }} {EXIT}",
            f"{WRITER} {WRITE} raindrop += 1; {EXIT}",
            f"{WRITER} match n {{ 0 => {{ output.flush(); }} 1 => std::process::exit(0) }}",
            f"{WRITER} output.flush(); let stop = || {EXIT}",
            f"{WRITER} macro_rules! stop {{ () => {{ {WRITE} {EXIT} }} }}",
        ]:
            with self.subTest(code):
                [message] = self.warnings("\n" + code)
                self.assertRegex(message, rf"\Awarning: .*main\.rs:2: {EFFECT}")

    def test_right_programs_that_look_like_those(self):
        for code in [
            f"{WRITER} {WRITE} output.flush(); {EXIT}",
            f"{WRITER} {WRITE} output.flush().unwrap(); return ::{EXIT}",
            f"{WRITER} if n < 0 {{ output.flush()?; std::process::exit(0) }}",
            f"{WRITER} {WRITE} drop(output); {EXIT}",
            f"{WRITER} {WRITE} flush!(output); {EXIT}",
            f"{WRITER} writeln!(output).and_then(|_| output.flush()); {EXIT}",
            f"{WRITER} {WRITE} if true {{ output.flush(); }} {EXIT}",
            f"{WRITER} {WRITE} if output.flush().is_err() {{ panic!() }} {EXIT}",
            f"let mut output = LineWriter::new(stdout()); {WRITE} {EXIT}",
            f"{WRITER} {WRITE} std::process::exit(1);",
            f'{WRITER} {WRITE} use std::process; print!("exit(0)"); // {EXIT}',
            f"{WRITER} {WRITE} use std::process::*; maze.exit(0); maze::exit(0);",
            f"use std::process::*; fn exit(room: u8) {{}} {WRITER} {WRITE} exit(0);",
            f'#[path = "a.rs"] mod b; {WRITER} {WRITE} {EXIT}',
        ]:
            self.assertEqual(self.warnings(code), [], code)

    def test_one_warning_has_the_line_of_each_exit_with_no_flush(self):
        [message] = self.warnings(f"{WRITER} {EXIT} {EXIT}\noutput.flush(); {EXIT}\n{EXIT}")
        self.assertEqual(re.findall(r"main\.rs:(\d+)", message), ["1", "3"])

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
            self.assertEqual(bool(exits_beside_a_buffer(self.crate(code))), is_possible, code)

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
    def test_an_exit_that_no_sample_reaches_gets_a_warning_and_its_file(self):
        stop = f"\r\nuse std::io::*; pub fn now() {{ {WRITER} {WRITE} {EXIT} }}"
        main = program(WRITE + "if false { stop::now() }") + "mod stop;"
        self.write({MAIN: main, "demo/src/stop.rs": stop})
        for command in (["judge"], ["bundle"], ["bundle", "--skip-samples"]):
            message = self.script(*command, "demo").err
            self.assertRegex(message, rf"\Awarning: src.stop\.rs:2: {EFFECT}.*\n\Z")
            self.assertEqual((self.submissions / "demo.rs").exists(), "bundle" in command)

    def test_a_failure_gets_the_hint_or_nothing_but_never_the_warning(self):
        for output, hints in [('write!(output, "1").unwrap();', 1), ('println!("2");', 0)]:
            self.write({MAIN: program(output + EXIT)})
            for script in ("judge", "bundle"):
                result = self.script(script, status=1)
                report = result.out + result.err
                hint = rf"the output was empty\n    src.main\.rs:4: {EFFECT}"
                self.assertEqual(len(re.findall(hint, report)), hints, report)
                self.assertEqual(report.count("exit"), hints, report)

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
