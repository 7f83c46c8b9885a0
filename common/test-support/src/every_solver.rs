//! The tests that hold for all three solvers.

use crate::{Outcome, Random, Solver};
use std::fs;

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
            mutated_and_random_bytes_never_panic_or_hang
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
