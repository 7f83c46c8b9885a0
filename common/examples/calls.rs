//! Reads a count and that many words, and prints how many start and end with the same letter.

use std::process::ExitCode;

fn main() -> ExitCode {
    common::run("Counts the words that start and end alike.", |input, output| {
        let mut alike = 0;
        for _ in 0..input.int::<u64>("the count")? {
            let word = input.word("a word", 20)?.as_bytes();
            alike += u64::from(word.first() == word.last());
        }
        Ok(writeln!(output, "{alike}")?)
    })
}
