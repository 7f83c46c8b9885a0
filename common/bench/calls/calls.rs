// Speed baseline: the `calls` example in the usual Rust, with all the input in memory.
use std::{io, str::SplitAsciiWhitespace};

fn main() {
    let text = io::read_to_string(io::stdin()).unwrap();
    let (header, data) = text.split_once('\n').unwrap();
    let (kind, count) = header.split_once(' ').unwrap();
    let (count, words) = (count.parse().unwrap(), data.split_ascii_whitespace());
    let total = match kind {
        "integers" => total(words, count, |words| words.next().unwrap().parse().unwrap()),
        "reals" => {
            total(words, count, |words| words.next().unwrap().parse::<f64>().unwrap() as i64)
        }
        "words" => total(words, count, |words| score(words.next().unwrap())),
        "lines" => total(data.lines(), count, |lines| score(lines.next().unwrap())),
        "rows" => total(words, count, ones_in_row),
        _ => total(words, count, command),
    };
    println!("{total}");
}

#[inline(never)]
fn total<T>(mut input: T, count: usize, item: impl Fn(&mut T) -> i64) -> i64 {
    (0..count).map(|_| item(&mut input)).sum()
}

fn score(text: &str) -> i64 {
    text.len() as i64 + text.bytes().next_back().map_or(0, i64::from)
}

fn ones_in_row(words: &mut SplitAsciiWhitespace) -> i64 {
    words.take(500).filter(|word| word.as_bytes()[0] == b'1').count() as i64
}

fn command(words: &mut SplitAsciiWhitespace) -> i64 {
    match words.next().unwrap() {
        "push" => words.next().unwrap().parse().unwrap(),
        "pop" => -1,
        _ => 0,
    }
}
