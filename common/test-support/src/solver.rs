//! Runs a solver's real binary on an input.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{self, Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

/// No real run takes this long. The limit only turns a hang into a failure.
pub const HANG: Duration = Duration::from_secs(60);

/// The [`Solver`] of the crate whose integration test calls this.
#[macro_export]
macro_rules! solver {
    () => {
        $crate::Solver {
            name: env!("CARGO_PKG_NAME"),
            program: env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME"))),
            folder: env!("CARGO_MANIFEST_DIR"),
            scratch: env!("CARGO_TARGET_TMPDIR"),
        }
    };
}

pub struct Solver {
    pub name: &'static str,
    pub program: &'static str,
    pub folder: &'static str,
    pub scratch: &'static str,
}

#[derive(Debug, PartialEq)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub fn outcome(status: i32, stdout: &str, stderr: &str) -> Outcome {
    Outcome { status: Some(status), stdout: stdout.into(), stderr: stderr.into() }
}

impl Outcome {
    #[track_caller]
    pub fn assert_one_error_line(&self, part: &str) {
        assert_eq!((self.status, self.stderr.lines().count()), (Some(1), 1), "{self:?}");
        assert!(self.stderr.starts_with("error: ") && self.stderr.contains(part), "{self:?}");
    }
}

impl Solver {
    pub fn run(&self, input: impl AsRef<[u8]>) -> Outcome {
        self.run_command(&mut Command::new(self.program), input, None)
    }

    pub fn run_with(&self, arguments: &[&str]) -> Outcome {
        self.run_command(Command::new(self.program).args(arguments), "", None)
    }

    /// Captures stdout unless `sink` takes it.
    pub fn run_command(
        &self,
        command: &mut Command,
        input: impl AsRef<[u8]>,
        sink: Option<Stdio>,
    ) -> Outcome {
        let [stdin, stdout, stderr] =
            ["stdin", "stdout", "stderr"].map(|name| self.scratch_path(name));
        fs::write(&stdin, input).unwrap();
        command.stdin(File::open(&stdin).unwrap()).stderr(File::create(&stderr).unwrap());
        command.stdout(sink.unwrap_or(File::create(&stdout).unwrap().into()));
        let status = status_unless_hung(command.spawn().unwrap());
        let text = |path| fs::read_to_string(path).unwrap().replace("\r\n", "\n");
        let outcome = Outcome { status, stdout: text(&stdout), stderr: text(&stderr) };
        for path in [stdin, stdout, stderr] {
            fs::remove_file(path).unwrap();
        }
        outcome
    }

    #[track_caller]
    pub fn assert_answer(&self, input: impl AsRef<[u8]>, answer: &str) {
        assert_eq!(self.run(input), outcome(0, answer, ""));
    }

    #[track_caller]
    pub fn assert_warning(&self, input: impl AsRef<[u8]>, answer: &str, message: &str) {
        assert_eq!(self.run(input), outcome(0, answer, &format!("warning: {message}\n")));
    }

    #[track_caller]
    pub fn assert_error(&self, input: impl AsRef<[u8]>, message: &str) {
        assert_eq!(self.run(input), outcome(1, "", &format!("error: {message}\n")));
    }

    /// A path under target/ that no other running test uses.
    pub fn scratch_path(&self, name: &str) -> PathBuf {
        let name = format!("{}-{:?}-{name}", process::id(), thread::current().id());
        Path::new(self.scratch).join(name)
    }

    /// The `.in` files that have a `.out` file.
    pub fn samples(&self) -> Vec<PathBuf> {
        let folder = fs::read_dir(Path::new(self.folder).join("samples")).unwrap();
        let paths: Vec<_> = folder
            .map(|entry| entry.unwrap().path())
            .filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'))
            .filter(|path| path.extension() == Some("in".as_ref()))
            .filter(|path| path.with_extension("out").exists())
            .collect();
        assert!(!paths.is_empty(), "there are no samples");
        paths
    }
}

fn status_unless_hung(mut child: Child) -> Option<i32> {
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() && start.elapsed() < HANG {
        thread::sleep(Duration::from_micros(200));
    }
    let _ = child.kill();
    child.wait().unwrap().code()
}
