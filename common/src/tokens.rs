//! The short reader: words and lines from stdin, with a panic on bad input.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{any::type_name, io, str::FromStr};

/// Whether some `Tokens` holds words that it has not given out. Another one would skip them.
static WORDS_LEFT: AtomicBool = AtomicBool::new(false);

/// Reads stdin a line at a time, and never waits for a line that it does not need.
///
/// Bad input panics at the caller's line, with the number of the input's line.
/// So does a second `Tokens`, if the first has not given out every word of its line.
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
    /// Where the last word of `text` ends.
    end: usize,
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
        // Bytes are faster to scan than letters, and most words are all ASCII.
        let ascii = rest.bytes().take_while(u8::is_ascii_graphic).count();
        let word = &rest[..rest[ascii..].find(is_blank).map_or(rest.len(), |more| ascii + more)];
        self.at = self.text.len() - rest.len() + word.len();
        WORDS_LEFT.store(self.at < self.end, Relaxed);
        let (line, kind) = (self.line_number, type_name::<T>());
        match word.parse() {
            Ok(value) => value,
            Err(_) => panic!("input line {}: cannot parse {:?} as {}", line, word, kind),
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
        if self.at >= self.end {
            self.next_line();
        }
        let rest = self.text[self.at..].trim_start_matches('\u{feff}');
        self.at = self.text.len();
        WORDS_LEFT.store(false, Relaxed);
        rest.lines().next().map(String::from)
    }

    /// Whether another word follows. This skips any blank lines before it.
    #[inline]
    #[track_caller]
    pub fn has_more(&mut self) -> bool {
        while self.at >= self.end && self.next_line() {}
        self.at < self.end
    }

    #[track_caller]
    fn next_line(&mut self) -> bool {
        assert!(!WORDS_LEFT.load(Relaxed), "use one `Tokens`: another has words left");
        self.text.clear();
        self.at = 0;
        if let Err(cause) = io::stdin().read_line(&mut self.text) {
            panic!("input line {}: {}", self.line_number + 1, cause);
        }
        self.end = self.text.trim_end_matches(is_blank).len();
        WORDS_LEFT.store(self.end > 0, Relaxed);
        self.line_number += u64::from(!self.text.is_empty());
        !self.text.is_empty()
    }
}

/// Control characters are blanks too, as some files end with a NUL or a Ctrl-Z.
fn is_blank(letter: char) -> bool {
    matches!(letter, '\0'..=' ' | '\u{a0}' | '\u{feff}')
}
