//! `Tokens` reads the real stdin, so each case runs this file's `reader` as a process.

use common::{Scanner, Tokens};
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::{env, io, mem, sync::mpsc, thread};
use test_support::{Random, HANG};

/// Makes the calls that `CALLS` lists. It reports on stderr, as the harness prints to stdout.
#[test]
#[ignore = "the other tests start it"]
fn reader() {
    let (mut input, mut other) = (Tokens::new(), Tokens::new());
    for call in env::var("CALLS").unwrap_or_default().split_whitespace() {
        match call {
            "int" => eprintln!("{}", input.read::<i64>()),
            "real" => eprintln!("{}", input.read::<f64>()),
            "word" => eprintln!("{}", input.read::<String>()),
            "line" => eprintln!("{:?}", input.line()),
            "more" => eprintln!("{}", input.has_more()),
            "new" => input = Tokens::new(),
            "other" => mem::swap(&mut input, &mut other),
            "plain" => eprintln!("{}", io::stdin().lines().next().unwrap().unwrap()),
            "thread" => input = thread::spawn(move || read_a_word(input)).join().unwrap(),
            count => eprintln!("{:?}", input.list::<u8>(count.parse().unwrap())),
        }
    }
}

fn read_a_word(mut input: Tokens) -> Tokens {
    eprintln!("{}", input.read::<String>());
    input
}

fn start(calls: &str) -> Child {
    let mut command = Command::new(env::current_exe().unwrap());
    command.args(["reader", "--exact", "--ignored", "--nocapture"]);
    command.env("CALLS", calls).env("RUST_BACKTRACE", "0");
    command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap()
}

fn results(calls: &str, text: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = start(calls);
    // A reader with no calls to make may have ended already.
    let _ = child.stdin.take().unwrap().write_all(text.as_ref());
    let mut report = String::new();
    child.stderr.take().unwrap().read_to_string(&mut report).unwrap();
    child.wait().unwrap();
    report.lines().map(String::from).collect()
}

#[test]
fn files_as_people_save_them_read_like_a_clean_one() {
    for text in [
        "-7 0.5 둘\n1 2\n3\n",
        "\u{feff}-7 0.5 둘\r\n1 2\r\n3\r\n\x1a",
        "\n\t-7\u{a0}0.5  둘 \n\n1 2\r3",
        "-7 0.5 둘 1 2 3\0",
        "-7 0.5 둘 1 2 \u{feff}3\x1a",
    ] {
        let expected = ["-7", "0.5", "둘", "[]", "true", "[1, 2, 3]", "false"];
        assert_eq!(results("int real word 0 more 3 more", text), expected, "{text:?}");
    }
}

#[test]
fn words_and_lines_agree_with_the_scanners() {
    let pieces = ["a", "가", "12", "\x7f", " ", "\t", "\u{a0}", "\n", "\n", "\r\n", "\r"];
    let mut random = Random(1);
    // Windows is far slower to start a process.
    for round in 0..if cfg!(windows) { 40 } else { 400 } {
        let text = random.pick(&["", "\u{feff}"]).to_string()
            + &random.picks(&pieces, round % 20).concat();
        let mut scanner = Scanner::new(text.as_bytes());
        let (mut calls, mut expected) = (Vec::new(), Vec::new());
        for call in random.picks(&["word", "line", "line"], 8) {
            let result = match call {
                "word" => scanner.parse::<String>("a word"),
                _ => scanner.line("a line", usize::MAX).map(|line| format!("{line:?}")),
            };
            let Ok(result) = result else { break };
            calls.push(call);
            expected.push(result);
        }
        assert_eq!(results(&calls.join(" "), &text), expected, "{text:?} {calls:?}");
    }
}

#[test]
fn asking_for_more_leaves_the_next_line_of_text_as_typed() {
    let expected = ["1", "true", r#"Some("  a b ")"#, "false", "None"];
    assert_eq!(results("int more line more line", "1\n\n  a b \r\n\n"), expected);
}

#[test]
fn bad_input_panics_at_the_callers_line_and_names_the_cause() {
    let huge_list = usize::MAX.to_string();
    for (calls, text, message) in [
        ("int int", &b"1\n\n1.5\n"[..], r#"input line 3: cannot parse "1.5" as i64"#),
        ("2", b"1 256", r#"input line 1: cannot parse "256" as u8"#),
        ("int", b"", "the input ends early, after line 0"),
        (&huge_list, b"1\n2\n", "the input ends early, after line 2"),
        ("int", b"\xff\xfe1\0", "input line 1: stream did not contain valid UTF-8"),
        ("int line", b"1\n\xc0\xd4\n", "input line 2: stream did not contain valid UTF-8"),
        ("more", b"\xc0\xd4\n", "input line 1: stream did not contain valid UTF-8"),
    ] {
        let report = results(calls, text).join("\n");
        assert!(report.contains(message) && report.contains(file!()), "{report}");
    }
}

#[test]
fn a_second_reader_panics_rather_than_skip_words() {
    for calls in [
        "int new int",
        "int other int",
        "int other line",
        "int other more",
        "int other thread",
        "more other int",
        "2 more new int",
    ] {
        let report = results(calls, "1 2\n30\n40\n").join("\n");
        assert!(report.contains("use one `Tokens`") && report.contains(file!()), "{report}");
    }
}

#[test]
fn readers_may_take_turns_on_whole_lines() {
    for (calls, expected) in [
        ("2 new int new int", "[1, 2] 3 4"),
        ("2 other int other int", "[1, 2] 3 4"),
        ("int line other int", r#"1 Some(" 2 \u{a0}") 3"#),
        ("2 plain int", "[1, 2] 3 4"),
        ("int thread int", "1 2 3"),
        ("4 more new more", "[1, 2, 3, 4] false false"),
    ] {
        assert_eq!(results(calls, "1 2 \u{a0}\r\n3\n4\n\n").join(" "), expected, "{calls}");
    }
}

#[test]
fn no_call_waits_for_a_line_that_it_does_not_need() {
    let mut child = start("int line 2 more word");
    let report = BufReader::new(child.stderr.take().unwrap());
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || report.lines().try_for_each(|line| sender.send(line.unwrap())));
    for (entered, result) in
        [("1 \n", "1"), ("\n", r#"Some("")"#), ("2 3\n", "[2, 3]"), ("x\n", "true"), ("", "x")]
    {
        child.stdin.as_mut().unwrap().write_all(entered.as_bytes()).unwrap();
        assert_eq!(receiver.recv_timeout(HANG).unwrap(), result);
    }
    assert!(child.wait().unwrap().success());
}
