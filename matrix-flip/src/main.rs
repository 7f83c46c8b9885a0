//! Baekjoon 1080, matrix: the fewest 3x3 flips that turn matrix A into B.

mod flips;

use common::{Result, Scanner};
use flips::Matrix;
use std::{io::Write, process::ExitCode};

const MAX_SIDE: usize = 1000;

fn main() -> ExitCode {
    common::run("Finds the fewest 3x3 flips between two matrices (Baekjoon 1080).", solve)
}

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let height = input.int_in("the number of rows", 1..=MAX_SIDE)?;
    let width = input.int_in("the number of columns", 1..=MAX_SIDE)?;
    // Toggling by A and then by B leaves a 1 wherever they differ.
    let mut difference = Matrix::zero(height, width);
    let mut cells = vec![0; width];
    for row in (0..height).chain(0..height) {
        input.row(&mut cells, "0 or 1", |cell| matches!(cell, b'0' | b'1'))?;
        difference.toggle_row(row, &cells);
    }
    match flips::fewest_moves(difference) {
        Some(moves) => writeln!(output, "{moves}")?,
        None => writeln!(output, "-1")?,
    }
    Ok(())
}
