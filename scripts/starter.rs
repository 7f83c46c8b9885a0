use std::io::{self, BufWriter, Write};

fn main() {
    let mut input = common::Tokens::new();
    let mut output = BufWriter::new(io::stdout());

    let n: i64 = input.read();
    writeln!(output, "{n}").unwrap();
}
