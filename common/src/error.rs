//! What can go wrong, and how it is worded.

use std::{fmt, io, str};

pub type Result<T> = std::result::Result<T, Error>;

/// Why a solution stopped. It displays as one line.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The input breaks the problem's format. Lines count from 1.
    Input {
        line: u64,
        expected: String,
        found: String,
    },
    /// A fault after all the data that the answers need. [`run`](super::run) only warns of it.
    Leftover(Box<Error>),
    Read(io::Error),
    Write(io::Error),
}

impl Error {
    /// Marks this error as only a warning, so that the answers still count.
    pub fn leftover(self) -> Self {
        Self::Leftover(Box::new(self))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Input { line, expected, found } => {
                write!(f, "line {line}: expected {expected}, found {found}")
            }
            Self::Leftover(error) => error.fmt(f),
            Self::Read(cause) => write!(f, "cannot read the input: {cause}"),
            Self::Write(cause) => write!(f, "cannot write the output: {cause}"),
        }
    }
}

impl std::error::Error for Error {}

/// Lets a solution end its `writeln!` with `?`.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        Self::Write(cause)
    }
}

/// How many bytes of a word an error shows.
pub const SHOWN_BYTES: usize = 24;

/// How an error shows the word that it found. An empty word means that the input ended.
pub fn describe(word: &[u8]) -> String {
    let shown = &word[..word.len().min(SHOWN_BYTES)];
    let cut = if word.len() > SHOWN_BYTES { "..." } else { "" };
    match str::from_utf8(shown) {
        Ok("") => "the end of the input".into(),
        Ok(text) => format!("{text:?}{cut}"),
        // The word is valid, but shortening it split a character.
        Err(fault) if fault.error_len().is_none() && !cut.is_empty() => {
            describe(&shown[..fault.valid_up_to()]) + cut
        }
        Err(_) => format!("\"{}\"{cut}, which is not UTF-8", shown.escape_ascii()),
    }
}
