//! Uses the main calls of `Scanner`, for the benchmark. The input's first line has a kind of
//! data and a count. The program reads that many items, and prints a total of them.

use common::{Result, Scanner};
use std::process::ExitCode;

fn main() -> ExitCode {
    common::run("Totals a counted list of one kind of data.", |input, output| {
        let kind: String = input.parse("a kind of data")?;
        let total = match kind.as_str() {
            "integers" => total(input, |input| input.int("an integer")),
            "reals" => total(input, |input| Ok(input.parse::<f64>("a real")? as i64)),
            "words" => total(input, |input| Ok(score(input.word("a word", usize::MAX)?))),
            "lines" => total(input, |input| Ok(input.line("a line", 100)?.map_or(0, score))),
            "rows" => total(input, ones_in_row),
            "commands" => total(input, command),
            _ => Err(input.error("a kind of data", &kind)),
        }?;
        Ok(writeln!(output, "{total}")?)
    })
}

/// Each kind's loop is compiled alone, as it would be in a program of its own.
#[inline(never)]
fn total(input: &mut Scanner, item: impl Fn(&mut Scanner) -> Result<i64>) -> Result<i64> {
    let mut sum = 0;
    for _ in 0..input.int::<usize>("the count")? {
        sum += item(input)?;
    }
    Ok(sum)
}

fn score(text: &str) -> i64 {
    text.len() as i64 + text.bytes().next_back().map_or(0, i64::from)
}

fn ones_in_row(input: &mut Scanner) -> Result<i64> {
    let mut cells = [0; 500];
    input.row(&mut cells, "0 or 1", |cell| matches!(cell, b'0' | b'1'))?;
    Ok(cells.iter().filter(|&&cell| cell == b'1').count() as i64)
}

fn command(input: &mut Scanner) -> Result<i64> {
    match input.word("a command", 5)? {
        "push" => input.int("a value"),
        "pop" => Ok(-1),
        _ => Ok(0),
    }
}
