//! Grid palindromes: count the runs of five cells, in one row or one column of
//! a 7x7 grid, that read the same in both directions.
//!
//! A run is fixed by its line and where in the line it starts: 14 lines with 3
//! starts each. Trying all 42 counts each run once, overlapping or not, and
//! never one that bends.

use common::{Result, Scanner};
use std::{array, io::Write, process::ExitCode};

const SIDE: usize = 7;
const RUN: usize = 5;

type Line = [u8; SIDE];
type Grid = [Line; SIDE];

fn main() -> ExitCode {
    common::run("Counts the five-cell palindromes in a 7x7 grid.", solve)
}

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let mut grid = Grid::default();
    for row in &mut grid {
        input.row(row, "a digit from 1 to 9", |cell| matches!(cell, b'1'..=b'9'))?;
    }
    // Anything more means that the grid was not 7x7, so there is no answer.
    input.end()?;
    Ok(writeln!(output, "{}", count_palindromes(&grid))?)
}

fn count_palindromes(rows: &Grid) -> usize {
    let columns: Grid = array::from_fn(|column| rows.map(|row| row[column]));
    rows.iter()
        .chain(&columns)
        .flat_map(|line| line.windows(RUN))
        .filter(|run| run.iter().eq(run.iter().rev()))
        .count()
}

#[cfg(test)]
mod tests;
