//! The tests that hold for all three solvers.

use crate::{outcome, Outcome, Random, Solver};
use std::fs;
use std::process::{Command, Stdio};

/// Makes a `#[test]` of each method of an [`Example`].
#[macro_export]
macro_rules! every_solver_tests {
    ($example:expr) => {
        $crate::every_solver_tests! { $example;
            samples_give_their_answers
            blanks_of_every_kind_change_nothing
            cells_may_be_spaced_and_rows_may_share_a_line
            input_that_ends_early_is_an_error
            utf16_and_other_encodings_are_named
            the_argument_names_the_input_file
            help_prints_the_usage
            a_closed_pipe_ends_the_program_quietly
            mutated_and_random_bytes_never_panic_or_hang
            #[cfg(target_os = "linux")]
            a_full_disk_is_an_error
            #[cfg(target_os = "linux")]
            an_endless_word_is_refused
        }
    };
    ($example:expr; $($(#[$condition:meta])* $name:ident)*) => {$(
        #[test]
        $(#[$condition])*
        fn $name() {
            $example.$name();
        }
    )*};
}

/// A solver, and one clean input for it.
pub struct Example {
    pub solver: Solver,
    /// The first line of `--help`.
    pub about: &'static str,
    pub input: &'static str,
    pub answer: &'static str,
    /// The index of the input's first grid line.
    pub first_row: usize,
}

impl Example {
    pub fn samples_give_their_answers(&self) {
        let lines = |text: &str| -> Vec<String> {
            let text = text.trim_start_matches('\u{feff}').trim_end();
            text.lines().map(|line| line.trim_end().to_string()).collect()
        };
        for sample in self.solver.samples() {
            let answer = fs::read_to_string(sample.with_extension("out")).unwrap();
            let Outcome { status, stdout, .. } = self.solver.run(fs::read(&sample).unwrap());
            assert_eq!((status, lines(&stdout)), (Some(0), lines(&answer)), "{sample:?}");
        }
    }

    pub fn blanks_of_every_kind_change_nothing(&self) {
        for line_end in ["\n", "\r\n", "\r", "\n\n\n", " \n  ", "\t\n\t", "\u{a0}\r\n\u{a0}"] {
            self.solver.assert_answer(self.input.replace('\n', line_end), self.answer);
        }
        for start in ["\n ", "\u{feff}", "\u{feff}\r\n", "\u{a0}"] {
            self.solver.assert_answer(format!("{start}{}", self.input), self.answer);
        }
        self.solver.assert_answer(self.input.trim_end(), self.answer);
    }

    pub fn cells_may_be_spaced_and_rows_may_share_a_line(&self) {
        for between_cells in ["", " ", "\t", "\u{a0}", "  "] {
            for between_rows in ["\n", " ", "\u{a0}"] {
                let mut lines: Vec<_> = self.input.lines().map(String::from).collect();
                for line in lines.iter_mut().skip(self.first_row) {
                    let cells: Vec<_> = line.replace(' ', "").chars().map(String::from).collect();
                    *line = cells.join(between_cells);
                }
                self.solver.assert_answer(lines.join(between_rows), self.answer);
            }
        }
    }

    pub fn input_that_ends_early_is_an_error(&self) {
        for length in 0..self.input.trim_end().len() {
            let outcome = self.solver.run(&self.input[..length]);
            outcome.assert_one_error_line("expected");
            assert_eq!(outcome.stdout, "");
        }
        self.solver.run("").assert_one_error_line("found the end of the input");
    }

    pub fn utf16_and_other_encodings_are_named(&self) {
        for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let text = format!("\u{feff}{}", self.input);
            let bytes: Vec<_> = text.encode_utf16().flat_map(to_bytes).collect();
            self.solver.run(bytes).assert_one_error_line("which is not UTF-8");
            let without_mark: Vec<_> = self.input.encode_utf16().flat_map(to_bytes).collect();
            self.solver.run(without_mark).assert_one_error_line("\\0");
        }
        self.solver
            .run(b"\xc0\xd4\xb7\xc2")
            .assert_one_error_line(r#""\xc0\xd4\xb7\xc2", which is not UTF-8"#);
    }

    pub fn the_argument_names_the_input_file(&self) {
        let path = self.solver.scratch_path("입력 file.txt");
        let name = path.to_str().unwrap();
        fs::write(&path, self.input).unwrap();
        assert_eq!(self.solver.run_with(&[name]), outcome(0, self.answer, ""));
        self.solver.run_with(&[name, name]).assert_one_error_line("one input file at most");
        fs::remove_file(&path).unwrap();
        for unreadable in [name, self.solver.scratch] {
            self.solver
                .run_with(&[unreadable])
                .assert_one_error_line(&format!("cannot read {unreadable}: "));
        }
    }

    pub fn help_prints_the_usage(&self) {
        for flag in ["--help", "-h"] {
            let (about, name) = (self.about, self.solver.name);
            let usage = format!("{about}\nUsage: {name} [FILE]\nReads FILE, or else stdin.\n");
            assert_eq!(self.solver.run_with(&[flag]), outcome(0, &usage, ""));
        }
    }

    pub fn a_full_disk_is_an_error(&self) {
        let full = fs::File::create("/dev/full").unwrap();
        let outcome = self.solver.run_command(
            &mut Command::new(self.solver.program),
            self.input,
            Some(full.into()),
        );
        outcome.assert_one_error_line("cannot write the output");
    }

    pub fn a_closed_pipe_ends_the_program_quietly(&self) {
        // The stdin of a finished process is a pipe that nobody reads.
        let mut reader = Command::new(self.solver.program);
        reader.arg("--help").stdin(Stdio::piped()).stdout(Stdio::null());
        let mut reader = reader.spawn().unwrap();
        let pipe = reader.stdin.take().unwrap();
        reader.wait().unwrap();
        let quiet = self.solver.run_command(
            &mut Command::new(self.solver.program),
            self.input,
            Some(pipe.into()),
        );
        assert_eq!(quiet, outcome(0, "", ""));
    }

    pub fn mutated_and_random_bytes_never_panic_or_hang(&self) {
        let mut random = Random(1);
        let likely = [self.input.as_bytes(), b"0199-+ \r\n\0\xc2\xa0\xef\xbb\xbf"].concat();
        // The parsing is the same everywhere, and Windows is far slower to start a process.
        let rounds = if cfg!(windows) { 60 } else { 600 };
        for round in 0..rounds {
            let mut input = self.input.as_bytes().to_vec();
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
            let outcome = self.solver.run(&input);
            if outcome.status == Some(0) {
                let quiet = outcome.stderr.is_empty();
                assert!(quiet || outcome.stderr.starts_with("warning: line "), "{outcome:?}");
            } else {
                outcome.assert_one_error_line("error: line ");
            }
        }
    }

    pub fn an_endless_word_is_refused(&self) {
        let header: String = self.input.split_inclusive('\n').take(self.first_row).collect();
        for (start, word) in [("", "1"), (&header, &self.input[header.len()..][..1])] {
            let message = format!("error: line {}: expected ", start.lines().count() + 1);
            self.solver.run_capped(start, word, usize::MAX).assert_one_error_line(&message);
        }
    }
}
