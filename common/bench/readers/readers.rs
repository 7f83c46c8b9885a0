// Speed baseline: the usual way to read integers in Rust, with all the input in memory.
use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let mut numbers = text.split_ascii_whitespace().map(|word| word.parse::<i64>().unwrap());
    let count = numbers.next().unwrap() as usize;
    println!("{}", numbers.take(count).fold(0, i64::wrapping_add));
}
