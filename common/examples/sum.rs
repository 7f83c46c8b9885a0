//! Reads a count and that many integers with `Scanner`, and prints their wrapping sum.

use std::process::ExitCode;

fn main() -> ExitCode {
    common::run("Sums a counted list of integers.", |input, output| {
        let mut sum = 0i64;
        for _ in 0..input.int::<u64>("the count")? {
            sum = sum.wrapping_add(input.int("an integer")?);
        }
        Ok(writeln!(output, "{sum}")?)
    })
}
