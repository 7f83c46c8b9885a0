// Speed baseline: the usual way to read words in Rust, with all the input in memory.
use std::io::{self, Read};

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut words = text.split_ascii_whitespace();
    let count = words.next().unwrap().parse().unwrap();
    let words = words.take(count).map(str::as_bytes);
    println!("{}", words.filter(|word| word.first() == word.last()).count());
}
