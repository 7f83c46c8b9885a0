//! The `sum` example with the short reader.

fn main() {
    let mut input = common::Tokens::new();
    let mut sum = 0i64;
    for _ in 0..input.read::<u64>() {
        sum = sum.wrapping_add(input.read());
    }
    println!("{sum}");
}
