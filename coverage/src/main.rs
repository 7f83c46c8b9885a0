//! SWEA 12733, base stations: count the houses that no station reaches.

mod map;

use common::{Error, Result, Scanner};
use map::Map;
use std::{io::Write, process::ExitCode};

const MAX_SIDE: usize = 1000;

fn main() -> ExitCode {
    common::run("Counts the houses that no base station reaches (SWEA 12733).", solve)
}

fn solve(input: &mut Scanner, output: &mut dyn Write) -> Result<()> {
    let mut map = Map::default();
    for case in 1..=input.int::<u64>("the number of cases")? {
        skip_surplus_row(input, map.side())?;
        map.resize(input.int_in("the map's side", 1..=MAX_SIDE)?);
        for row in map.rows_mut() {
            input.row(row, "H, X, A, B or C", map::is_cell)?;
        }
        writeln!(output, "#{case} {}", map.uncovered_houses())?;
    }
    // Looking further may wait on a pipe, so the answers go out first.
    output.flush()?;
    if input.has_leftovers()? {
        skip_surplus_row(input, map.side()).map_err(Error::leftover)?;
    }
    Ok(())
}

/// Some published data has one more row of `X` after a map.
fn skip_surplus_row(input: &mut Scanner, side: usize) -> Result<()> {
    let is_empty = |cell: u8| cell.eq_ignore_ascii_case(&b'X');
    if side > 0 && input.peek()?.is_some_and(is_empty) {
        input.row(&mut [0; MAX_SIDE][..side], "only X in a surplus row", is_empty)?;
    }
    Ok(())
}
