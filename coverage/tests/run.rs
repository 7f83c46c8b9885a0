//! The arguments and streams of `common::run`, which are the same for every solver.

use std::fs;
use std::process::{Command, Stdio};
use test_support::{outcome, solver, Solver};

const SOLVER: Solver = solver!();
const INPUT: &str = "1\n1\nH\n";
const ANSWER: &str = "#1 1\n";

#[test]
fn the_argument_names_the_input_file() {
    let path = SOLVER.scratch_path("입력 file.txt");
    let name = path.to_str().unwrap();
    fs::write(&path, INPUT).unwrap();
    assert_eq!(SOLVER.run_with(&[name]), outcome(0, ANSWER, ""));
    SOLVER.run_with(&[name, name]).assert_one_error_line("one input file at most");
    fs::remove_file(&path).unwrap();
    for unreadable in [name, SOLVER.scratch] {
        SOLVER
            .run_with(&[unreadable])
            .assert_one_error_line(&format!("cannot read {unreadable}: "));
    }
}

#[test]
fn help_prints_the_usage() {
    for flag in ["--help", "-h"] {
        let about = "Counts the houses that no base station reaches (SWEA 12733).";
        let usage = format!("{about}\nUsage: coverage [FILE]\nReads FILE, or else stdin.\n");
        assert_eq!(SOLVER.run_with(&[flag]), outcome(0, &usage, ""));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error() {
    let full = fs::File::create("/dev/full").unwrap();
    let outcome = SOLVER.run_command(&mut Command::new(SOLVER.program), INPUT, Some(full.into()));
    outcome.assert_one_error_line("cannot write the output");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    // The stdin of a finished process is a pipe that nobody reads.
    let mut reader = Command::new(SOLVER.program);
    reader.arg("--help").stdin(Stdio::piped()).stdout(Stdio::null());
    let mut reader = reader.spawn().unwrap();
    let pipe = reader.stdin.take().unwrap();
    reader.wait().unwrap();
    let quiet = SOLVER.run_command(&mut Command::new(SOLVER.program), INPUT, Some(pipe.into()));
    assert_eq!(quiet, outcome(0, "", ""));
}
