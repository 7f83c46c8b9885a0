//! Runs the real binary of whichever crate includes this module.
#![allow(dead_code)]

pub mod random;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

pub const SOLVER: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
/// Far beyond any real run: it only turns a hang into a failure.
const HANG: Duration = Duration::from_secs(60);

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn outcome(status: i32, stdout: &str, stderr: &str) -> Outcome {
    Outcome { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
}

/// A path under target/ that no other running test uses.
pub fn scratch_file(name: &str) -> PathBuf {
    let name = format!("{}-{:?}-{name}", process::id(), thread::current().id());
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub fn run(input: impl AsRef<[u8]>) -> Outcome {
    run_command(&mut Command::new(SOLVER), input, None)
}

/// Captures stdout unless `sink` takes it.
pub fn run_command(command: &mut Command, input: impl AsRef<[u8]>, sink: Option<Stdio>) -> Outcome {
    let [stdin, stdout, stderr] = ["stdin", "stdout", "stderr"].map(scratch_file);
    fs::write(&stdin, input).unwrap();
    command.stdin(File::open(&stdin).unwrap()).stderr(File::create(&stderr).unwrap());
    command.stdout(sink.unwrap_or(File::create(&stdout).unwrap().into()));
    let (mut child, start) = (command.spawn().unwrap(), Instant::now());
    while child.try_wait().unwrap().is_none() && start.elapsed() < HANG {
        thread::sleep(Duration::from_micros(200));
    }
    let _ = child.kill();
    let status = child.wait().unwrap().code();
    let text = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let outcome = Outcome { status, stdout: text(&stdout), stderr: text(&stderr) };
    for path in [stdin, stdout, stderr] {
        fs::remove_file(path).unwrap();
    }
    outcome
}

#[track_caller]
pub fn assert_answer(input: impl AsRef<[u8]>, answer: &str) {
    assert_eq!(run(input), outcome(0, answer, ""));
}

#[track_caller]
pub fn assert_warning(input: impl AsRef<[u8]>, answer: &str, message: &str) {
    assert_eq!(run(input), outcome(0, answer, &format!("warning: {message}\n")));
}

#[track_caller]
pub fn assert_error(input: impl AsRef<[u8]>, message: &str) {
    assert_eq!(run(input), outcome(1, "", &format!("error: {message}\n")));
}

/// The `.in` files that have a `.out` file.
pub fn samples() -> Vec<PathBuf> {
    let folder = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("samples")).unwrap();
    let paths: Vec<_> = folder
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension() == Some("in".as_ref()))
        .filter(|path| path.with_extension("out").exists())
        .collect();
    assert!(!paths.is_empty(), "there are no samples");
    paths
}
