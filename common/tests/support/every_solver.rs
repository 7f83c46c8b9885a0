//! Tests that hold for all three solvers. The including file defines a clean
//! `EXAMPLE`, its `ANSWER`, and `FIRST_ROW`, the index of its first grid line.

use super::support::{random::Random, *};
use super::{ANSWER, EXAMPLE, FIRST_ROW};
use std::{fs, process::Command};

fn run_with(arguments: &[&str]) -> Outcome {
    run_command(Command::new(SOLVER).args(arguments), "", None)
}

#[track_caller]
fn assert_one_error_line(outcome: &Outcome, part: &str) {
    let Outcome { status, stderr, .. } = outcome;
    assert_eq!((*status, stderr.lines().count()), (Some(1), 1), "{outcome:?}");
    assert!(stderr.starts_with("error: ") && stderr.contains(part), "{outcome:?}");
}

#[test]
fn samples_give_their_answers() {
    let lines = |text: &str| -> Vec<String> {
        let text = text.trim_start_matches('\u{feff}').trim_end();
        text.lines().map(|line| line.trim_end().to_string()).collect()
    };
    for sample in samples() {
        let answer = fs::read_to_string(sample.with_extension("out")).unwrap();
        let Outcome { status, stdout, .. } = run(fs::read(&sample).unwrap());
        assert_eq!((status, lines(&stdout)), (Some(0), lines(&answer)), "{sample:?}");
    }
}

#[test]
fn blanks_of_every_kind_change_nothing() {
    for line_end in ["\n", "\r\n", "\r", "\n\n\n", " \n  ", "\t\n\t", "\u{a0}\r\n\u{a0}"] {
        assert_answer(EXAMPLE.replace('\n', line_end), ANSWER);
    }
    for start in ["\n ", "\u{feff}", "\u{feff}\r\n", "\u{a0}"] {
        assert_answer(format!("{start}{EXAMPLE}"), ANSWER);
    }
    assert_answer(EXAMPLE.trim_end(), ANSWER);
}

#[test]
fn cells_may_be_spaced_and_rows_may_share_a_line() {
    for between_cells in ["", " ", "\t", "\u{a0}", "  "] {
        for between_rows in ["\n", " ", "\u{a0}"] {
            let mut lines: Vec<_> = EXAMPLE.lines().map(String::from).collect();
            for line in lines.iter_mut().skip(FIRST_ROW) {
                let cells: Vec<_> = line.replace(' ', "").chars().map(String::from).collect();
                *line = cells.join(between_cells);
            }
            assert_answer(lines.join(between_rows), ANSWER);
        }
    }
}

#[test]
fn input_that_ends_early_is_an_error() {
    for length in 0..EXAMPLE.trim_end().len() {
        let outcome = run(&EXAMPLE[..length]);
        assert_one_error_line(&outcome, "expected");
        assert_eq!(outcome.stdout, "");
    }
    assert_one_error_line(&run(""), "found the end of the input");
}

#[test]
fn utf16_and_other_encodings_are_named() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let text = format!("\u{feff}{EXAMPLE}");
        let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
        assert_one_error_line(&run(bytes), "which is not UTF-8");
        let without_mark: Vec<_> = EXAMPLE.encode_utf16().flat_map(to_bytes).collect();
        assert_one_error_line(&run(without_mark), "\\0");
    }
    assert_one_error_line(&run(b"\xc0\xd4\xb7\xc2"), r#""\xc0\xd4\xb7\xc2", which is not UTF-8"#);
}

#[test]
fn the_argument_names_the_input_file() {
    let path = scratch_file("입력 file.txt");
    let name = path.to_str().unwrap();
    fs::write(&path, EXAMPLE).unwrap();
    assert_eq!(run_with(&[name]), outcome(0, ANSWER, ""));
    assert_one_error_line(&run_with(&[name, name]), "one input file at most");
    fs::remove_file(&path).unwrap();
    for unreadable in [name, env!("CARGO_TARGET_TMPDIR")] {
        assert_one_error_line(&run_with(&[unreadable]), &format!("cannot read {unreadable}: "));
    }
}

#[test]
fn help_prints_the_usage() {
    for flag in ["--help", "-h"] {
        let help = run_with(&[flag]);
        assert_eq!((help.status, help.stderr.as_str()), (Some(0), ""));
        assert!(
            help.stdout.contains(&format!("Usage: {} [FILE]", env!("CARGO_PKG_NAME"))),
            "{help:?}"
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let outcome = run_command(&mut Command::new(SOLVER), EXAMPLE, Some(full.into()));
    assert_one_error_line(&outcome, "cannot write the output");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    // The stdin of a finished process is a pipe that nobody reads.
    let mut reader = Command::new(SOLVER);
    reader.arg("--help").stdin(std::process::Stdio::piped()).stdout(std::process::Stdio::null());
    let mut reader = reader.spawn().unwrap();
    let pipe = reader.stdin.take().unwrap();
    reader.wait().unwrap();
    let quiet = run_command(&mut Command::new(SOLVER), EXAMPLE, Some(pipe.into()));
    assert_eq!(quiet, outcome(0, "", ""));
}

#[test]
fn mutated_and_random_bytes_never_panic_or_hang() {
    let mut random = Random(1);
    let likely = [EXAMPLE.as_bytes(), b"0199-+ \r\n\0\xc2\xa0\xef\xbb\xbf"].concat();
    for round in 0..600 {
        let mut input = EXAMPLE.as_bytes().to_vec();
        for _ in 0..if round % 6 == 0 { 100 } else { random.within(1..=3) } {
            let at = random.within(0..=input.len());
            let removed = at..input.len().min(at + random.within(0..=2));
            let count = random.within(0..=2);
            let added = match round % 3 {
                0 => random.bits().to_le_bytes()[..count].to_vec(),
                _ => random.picks(&likely, count),
            };
            input.splice(removed, added);
        }
        let outcome = run(&input);
        if outcome.status == Some(0) {
            let quiet = outcome.stderr.is_empty();
            assert!(quiet || outcome.stderr.starts_with("warning: line "), "{outcome:?}");
        } else {
            assert_one_error_line(&outcome, "error: line ");
        }
    }
}
