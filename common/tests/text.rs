//! Lines, and words of any type.

use common::{Result, Scanner};
use std::io::{self, Read};
use test_support::Random;

fn lines(input: &mut Scanner, max_bytes: usize) -> Result<Vec<String>> {
    let mut lines = Vec::new();
    while let Some(line) = input.line("a line", max_bytes)? {
        lines.push(line.to_string());
    }
    Ok(lines)
}

#[test]
fn a_word_parses_as_any_type() {
    let mut input = Scanner::new("0.5 -1e3 .25\n가 one two\n1,5".as_bytes());
    assert_eq!([(); 3].map(|_| input.parse::<f64>("a real").unwrap()), [0.5, -1000.0, 0.25]);
    assert_eq!(input.parse::<char>("a letter").unwrap(), '가');
    assert_eq!([(); 2].map(|_| input.parse::<String>("a name").unwrap()), ["one", "two"]);
    let mut error = || input.parse::<f64>("a real").unwrap_err().to_string();
    assert_eq!(error(), r#"line 3: expected a real, found "1,5""#);
    assert_eq!(error(), "line 3: expected a real, found the end of the input");
}

#[test]
fn a_parsed_word_may_be_long_but_not_endless() {
    let long = io::repeat(b'7').take(2_000_000);
    assert_eq!(Scanner::new(long).parse::<String>("a name").unwrap().len(), 2_000_000);
    let error = Scanner::new(io::repeat(b'7')).parse::<String>("a name").unwrap_err();
    assert!(error.to_string().contains("a name of at most 16777216 bytes"), "{error}");
}

#[test]
fn words_agree_with_split_across_many_refills() {
    let pieces = ["a", "b", "abcdefgh", "둘", "©", "\0", "🦀", " ", " ", "\r\n", "\t", "\u{a0}"];
    let text = Random(1).picks(&pieces, 200_000).concat();
    let mut input = Scanner::new(text.as_bytes());
    for expected in text.split_whitespace() {
        assert_eq!(input.word("a word", usize::MAX).unwrap(), expected);
    }
    assert_eq!(input.peek().unwrap(), None);
}

#[test]
fn any_letter_may_stand_at_any_place_in_a_window() {
    let is_blank = |letter: char| letter.is_ascii_whitespace() || letter == '\u{a0}';
    for letter in ('\0'..='\u{100}').chain(['가', '힣', '🦀']) {
        let line = |at| format!("{}{letter}{}\n", "a".repeat(at), "!".repeat(34 - at));
        let text: String = (0..=34).map(line).collect();
        let mut input = Scanner::new(text.as_bytes());
        for expected in text.split(is_blank).filter(|word| !word.is_empty()) {
            assert_eq!(input.word("a word", expected.len()).unwrap(), expected);
        }
        let read = lines(&mut Scanner::new(text.as_bytes()), 40).unwrap();
        assert_eq!(read, text.lines().collect::<Vec<_>>());
    }
}

#[test]
fn a_word_that_an_error_has_cut_inside_a_letter_is_not_utf8() {
    let text = format!("ok {} next{}", "가".repeat(9), " ".repeat(40));
    let mut input = Scanner::new(text.as_bytes());
    let mut word = |max| input.word("a word", max).map_or_else(|e| e.to_string(), String::from);
    assert_eq!(word(2), "ok");
    assert!(word(2).starts_with("line 1: expected a word of at most 2 bytes"));
    assert_eq!(word(9), r#"line 1: expected a word, found "\xb0\x80", which is not UTF-8"#);
    assert_eq!(word(9), "next");
}

#[test]
fn text_that_is_not_utf8_is_named_wherever_its_fault_lies() {
    for (start, found) in [("ab", r#""ab\xc0\xd4""#), (&"a".repeat(30), r#"..."\xc0\xd4""#)] {
        let text = [b"ok ok\n", start.as_bytes(), b"\xc0\xd4\nok\n"].concat();
        let message = |what| format!("line 2: expected {what}, found {found}, which is not UTF-8");
        let mut input = Scanner::new(&text[..]);
        let words =
            [(); 4].map(|_| input.word("a word", 99).map_or_else(|e| e.to_string(), String::from));
        assert_eq!(words, ["ok", "ok", &message("a word"), "ok"]);
        let error = lines(&mut Scanner::new(&text[..]), 99).unwrap_err();
        assert_eq!(error.to_string(), message("a line"));
    }
}

#[test]
fn a_word_whose_last_byte_alone_is_not_utf8_is_an_error() {
    let mut input = Scanner::new(&b"1 b\xff \n"[..]);
    input.int::<u8>("a count").unwrap();
    let error = input.word("a word", 9).unwrap_err().to_string();
    assert_eq!(error, r#"line 1: expected a word, found "b\xff", which is not UTF-8"#);
}

#[test]
fn lines_agree_with_the_standard_librarys() {
    let pieces = ["a", "가", " ", "\t", "\u{a0}", "\n", "\n", "\r\n", "\rb"];
    let mut random = Random(1);
    for length in (0..2000).map(|round| round % 12).chain([200_000]) {
        let text = random.picks(&pieces, length).concat();
        let saved = random.pick(&["", "\u{feff}"]).to_string() + &text;
        let read = lines(&mut Scanner::new(saved.as_bytes()), usize::MAX).unwrap();
        assert_eq!(read, text.lines().collect::<Vec<_>>(), "{saved:?}");
    }
}

#[test]
fn after_a_token_only_a_blank_rest_is_skipped() {
    let long_blank_rest = format!("1{}\nx", " ".repeat(100));
    for (text, expected) in [
        ("3\n  two first\n\n가 나  다 \n", &["  two first", "", "가 나  다 "][..]),
        ("1 \u{a0}\t\r\n\r\n \r\nx", &["", " ", "x"]),
        ("1 \u{a0}rest\nx", &[" \u{a0}rest", "x"]),
        ("1  ", &[]),
        ("1\nx\r", &["x\r"]),
        (&long_blank_rest, &["x"]),
    ] {
        let mut input = Scanner::new(text.as_bytes());
        input.int::<u8>("a count").unwrap();
        assert_eq!(lines(&mut input, 13).unwrap(), expected, "{text:?}");
    }
}

#[test]
fn the_limit_leaves_out_the_line_end_and_errors_name_the_line_just_read() {
    let fits = "x".repeat(30);
    let text = format!("{fits}\r\n{fits}\rx\n");
    let mut input = Scanner::new(text.as_bytes());
    assert_eq!(input.line("a title", 30).unwrap(), Some(&fits[..]));
    assert_eq!(input.error("this", "that").to_string(), "line 1: expected this, found that");
    let error = input.line("a title", 30).unwrap_err().to_string();
    assert!(error.starts_with("line 2: expected a title of at most 30 bytes, found"), "{error}");
}
