//! The short reader: words and lines from stdin, with a panic on bad input.

use std::{io, str::FromStr};

/// Reads stdin a line at a time, and never waits for a line that it does not need.
///
/// Bad input panics at the caller's line, with the number of the input's line.
///
/// ```no_run
/// let mut input = common::Tokens::new();
/// let count = input.read();
/// let heights: Vec<f64> = input.list(count);
/// ```
#[derive(Default)]
pub struct Tokens {
    text: String,
    /// Where the unread part of `text` starts.
    at: usize,
    line_number: u64,
}

// A paste may be compiled in edition 2018, where `panic!("{word}")` would print the braces.
impl Tokens {
    /// Reads nothing yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads the next word as any type, such as `i64`, `f64`, `char` or `String`.
    #[track_caller]
    pub fn read<T: FromStr>(&mut self) -> T {
        assert!(self.has_more(), "the input ends early, after line {}", self.line_number);
        let rest = self.text[self.at..].trim_start_matches(is_blank);
        let word = &rest[..rest.find(is_blank).unwrap_or(rest.len())];
        self.at = self.text.len() - rest.len() + word.len();
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("input line {}: cannot parse {:?}", self.line_number, word),
        }
    }

    /// Reads `count` words, from as many lines as they take.
    #[track_caller]
    pub fn list<T: FromStr>(&mut self, count: usize) -> Vec<T> {
        // A panic inside a closure would name this file, not the caller.
        let mut list = Vec::new();
        for _ in 0..count {
            list.push(self.read());
        }
        list
    }

    /// Reads the rest of the line as typed, without its LF or CRLF, or `None`
    /// at the end of the input. After a word, a rest of only blanks is skipped.
    #[track_caller]
    pub fn line(&mut self) -> Option<String> {
        if self.rest_is_blank() {
            self.next_line();
        }
        let rest = self.text[self.at..].trim_start_matches('\u{feff}');
        self.at = self.text.len();
        rest.lines().next().map(String::from)
    }

    /// Whether another word follows. This skips any blank lines before it.
    #[track_caller]
    pub fn has_more(&mut self) -> bool {
        while self.rest_is_blank() {
            if !self.next_line() {
                return false;
            }
        }
        true
    }

    fn rest_is_blank(&self) -> bool {
        self.text[self.at..].chars().all(is_blank)
    }

    #[track_caller]
    fn next_line(&mut self) -> bool {
        self.text.clear();
        self.at = 0;
        if let Err(cause) = io::stdin().read_line(&mut self.text) {
            panic!("input line {}: {}", self.line_number + 1, cause);
        }
        self.line_number += u64::from(!self.text.is_empty());
        !self.text.is_empty()
    }
}

/// Control characters are blanks too, as some files end with a NUL or a Ctrl-Z.
fn is_blank(letter: char) -> bool {
    letter <= ' ' || letter == '\u{a0}' || letter == '\u{feff}'
}
