//! Runs a solver on input that is still arriving, or is too large to hold.

use crate::solver::{Outcome, Solver, HANG};
use std::io::{BufRead, BufReader, BufWriter, Write};
use std::process::{Command, Stdio};
use std::{iter, path::Path, sync::mpsc, thread};

const MEMORY_CAP_KB: u32 = 64 * 1024;

impl Solver {
    /// The first line that the solver prints while its input pipe stays open.
    pub fn first_line_before_the_end(&self, input: &str) -> String {
        let mut command = Command::new(self.program);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let (sender, receiver) = mpsc::channel();
        thread::spawn(move || sender.send(lines.next()));
        let line = receiver.recv_timeout(HANG);
        child.wait().unwrap();
        line.expect("no answer while the input was open").unwrap().unwrap() + "\n"
    }

    /// Feeds `start` and then `times` repeats of `rest` to a release build that
    /// has 64 MB of address space. Keeps only the last line of stdout. Needs Linux.
    pub fn run_capped(&self, start: &str, rest: &str, times: usize) -> Outcome {
        let target = Path::new(self.scratch).parent().unwrap();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--release", "--target-dir"]).arg(target);
        assert!(cargo.current_dir(self.folder).status().unwrap().success());

        let seconds = HANG.as_secs();
        let script = format!(
            "set -o pipefail; (ulimit -v {MEMORY_CAP_KB} -t {seconds} && exec \"$0\") | tail -n 1"
        );
        let mut shell = Command::new("bash");
        shell.args(["-c", &script]).arg(target.join("release").join(self.name));
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = shell.spawn().unwrap();

        let mut stdin = BufWriter::new(child.stdin.take().unwrap());
        // A solver that refuses the input closes the pipe.
        let _ = iter::once(start)
            .chain((0..times).map(|_| rest))
            .try_for_each(|text| stdin.write_all(text.as_bytes()));
        drop(stdin);
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Outcome {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}
