//! The scanner's integers against `str::parse`.

use common::{Integer, Scanner};
use std::{fmt::Debug, io::Read};
use test_support::Random;

/// Reads `words` from one buffer, where the fast path applies, and then with
/// a read that ends inside each word.
fn assert_agreement<T: Integer + Debug>(words: &[String]) {
    let expected: Vec<Option<T>> = words.iter().map(|word| word.parse().ok()).collect();
    let text = words.join(" ");
    let mut input = Scanner::new(text.as_bytes());
    for (word, expected) in words.iter().zip(&expected) {
        assert_eq!(&input.int("a number").ok(), expected, "{word:?}");
    }
    for (index, (word, expected)) in words.iter().zip(&expected).enumerate().step_by(7) {
        let text = format!("0 {word}\n");
        let (first, second) = text.as_bytes().split_at(2 + index % (word.len() + 1));
        let mut input = Scanner::new(first.chain(second));
        input.int::<u8>("a number").unwrap();
        assert_eq!(&input.int("a number").ok(), expected, "{word:?}");
    }
}

fn assert_all_types_agree(magnitudes: Vec<String>) {
    let signed = |word| ["", "-", "+", "0", "-00"].map(|sign| format!("{sign}{word}"));
    let words: Vec<_> = magnitudes.iter().flat_map(signed).collect();
    macro_rules! each {
        ($($name:ty)*) => { $(assert_agreement::<$name>(&words);)* };
    }
    each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn every_length_agrees() {
    let mut random = Random(1);
    let mut words = Vec::new();
    for length in 1..=42 {
        for digits in ["0", "9", "09", "0123456789", "0123456789", "0123456789"] {
            words.push(String::from_utf8(random.picks(digits.as_bytes(), length)).unwrap());
        }
    }
    assert_all_types_agree(words);
}

#[test]
fn the_bounds_of_every_type_agree() {
    let around = |bits: u32| (0..5).map(move |step| (1u128 << bits) - 2 + step);
    let bounds = [7, 8, 15, 16, 31, 32, 63, 64, 127].into_iter().flat_map(around);
    let mut words: Vec<_> = bounds.chain([u128::MAX]).map(|bound| bound.to_string()).collect();
    words.push("340282366920938463463374607431768211456".into());
    assert_all_types_agree(words);
}

#[test]
fn a_stray_character_is_refused_at_every_position() {
    let strays = (0..=255u8).map(char::from).filter(|c| !c.is_ascii_whitespace() && *c != '\u{a0}');
    let mut words = vec!["-".to_string(), "+".to_string()];
    for stray in strays {
        for at in 0..=20 {
            words.push(format!("{}{stray}", "1".repeat(at)));
            words.push(format!("-{}{stray}1", "1".repeat(at)));
        }
    }
    assert_agreement::<i64>(&words);
    assert_agreement::<u128>(&words);
}

#[test]
fn a_range_includes_its_ends_and_is_named_in_the_error() {
    let text = format!("-2 5\n6 -3{}", " ".repeat(30));
    let mut input = Scanner::new(text.as_bytes());
    let mut next = || input.int_in("a step", -2..=5).map_err(|error| error.to_string());
    assert_eq!([next(), next()], [Ok(-2), Ok(5)]);
    assert_eq!(next().unwrap_err(), r#"line 2: expected a step (-2 to 5), found "6""#);
    assert_eq!(next().unwrap_err(), r#"line 2: expected a step (-2 to 5), found "-3""#);
}

#[test]
fn a_list_is_as_long_as_its_count_and_a_huge_count_is_an_ordinary_error() {
    let mut input = Scanner::new("1 -2\r\n3 4\n".as_bytes());
    assert_eq!(input.ints::<i8>(0, "a step").unwrap(), []);
    assert_eq!(input.ints::<i8>(3, "a step").unwrap(), [1, -2, 3]);
    let error = input.ints::<i8>(usize::MAX, "a step").unwrap_err().to_string();
    assert_eq!(error, "line 3: expected a step (-128 to 127), found the end of the input");
}
