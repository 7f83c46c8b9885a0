//! Words, rows and errors.

use common::{Result, Scanner};
use std::io::{self, ErrorKind, Read};

fn row(input: &mut Scanner, width: usize) -> Result<String> {
    let mut cells = vec![0; width];
    input.row(&mut cells, "a digit", |cell| cell.is_ascii_digit())?;
    Ok(String::from_utf8(cells).unwrap())
}

fn word(input: &mut Scanner, max_bytes: usize) -> Result<String> {
    input.word("a name", max_bytes).map(String::from)
}

/// The value, or the error's text.
fn shown(result: Result<String>) -> String {
    result.unwrap_or_else(|error| error.to_string())
}

#[test]
fn words_end_at_any_blank() {
    let mut input = Scanner::new("\u{feff}one\t둘\u{a0}©three\r\n\nà".as_bytes());
    for expected in ["one", "둘", "©three", "à"] {
        assert_eq!(shown(word(&mut input, 7)), expected);
    }
    assert_eq!(shown(word(&mut input, 7)), "line 3: expected a name, found the end of the input");
}

#[test]
fn errors_shorten_and_escape_what_they_found() {
    for (text, found) in [
        (&b"abcd"[..], r#""abcd""#),
        (b"a\0\x1b\"", r#""a\0\u{1b}\"""#),
        (b"ab\xff\xfe", r#""ab\xff\xfe", which is not UTF-8"#),
        (b"abcdefghijklmnopqrstuvwxyz", r#""abcdefghijklmnopqrstuvwx"..."#),
        ("a가나다라마바사아자".as_bytes(), r#""a가나다라마바사"..."#),
    ] {
        let message = format!("line 1: expected a name of at most 3 bytes, found {found}");
        assert_eq!(shown(word(&mut Scanner::new(text), 3)), message);
    }
}

#[test]
fn a_byte_order_mark_is_a_blank_only_at_the_start() {
    let mut input = Scanner::new("\u{feff}1 \u{feff}2".as_bytes());
    assert_eq!(shown(row(&mut input, 1)), "1");
    assert_eq!(shown(row(&mut input, 1)), r#"line 1: expected a digit, found "\u{feff}2""#);
}

#[test]
fn a_character_that_starts_like_a_byte_order_mark_is_kept() {
    for text in ["ｱa", "\u{fefe}a"] {
        assert_eq!(shown(word(&mut Scanner::new(text.as_bytes()), 9)), text);
    }
}

#[test]
fn a_row_stays_on_its_line_and_ends_with_a_word() {
    for (text, expected) in [
        ("123", "123"),
        ("\n 1 23 4", "123"),
        ("12\n3", "line 1: expected a row of 3 cells, found 2"),
        ("\r\n12 \r\n3", "line 2: expected a row of 3 cells, found 2"),
        ("12 34", "line 1: expected a row of 3 cells, found 4"),
        ("12\r3", "line 1: expected a row of 3 cells, found 2"),
        ("123x", r#"line 1: expected a digit, found "x""#),
        ("", "line 1: expected a row of 3 cells, found the end of the input"),
    ] {
        assert_eq!(shown(row(&mut Scanner::new(text.as_bytes()), 3)), expected);
    }
}

#[test]
fn a_spaced_row_with_a_cell_too_many_names_its_real_length() {
    for (text, found) in [
        ("1 2 3 4\n5 6 7\n", 4),
        ("1\u{a0}2\t3  4 5 \r\n", 5),
        ("1 2 3 4 5 6 7", 7),
        // These rows are short, not long.
        ("1 2 3 \r4 5\r", 2),
        ("123 45\n", 2),
    ] {
        let mut input = Scanner::new(text.as_bytes());
        let error = (0..3).find_map(|_| row(&mut input, 3).err()).unwrap();
        assert_eq!(error.to_string(), format!("line 1: expected a row of 3 cells, found {found}"));
    }
}

#[test]
fn a_short_row_counts_no_cells_from_before_a_token_or_a_line_break() {
    let mut input = Scanner::new("1 2 3 9 4 5\n1 2 3 9 4 5\n1 2 3\n4 5\n".as_bytes());
    assert_eq!([shown(row(&mut input, 3)), shown(word(&mut input, 1))], ["123", "9"]);
    assert_eq!(shown(row(&mut input, 3)), "line 1: expected a row of 3 cells, found 2");
    assert_eq!((shown(row(&mut input, 3)), input.int("a number").unwrap()), ("123".into(), 9));
    assert_eq!(shown(row(&mut input, 3)), "line 2: expected a row of 3 cells, found 2");
    assert_eq!((shown(row(&mut input, 3)), input.peek().unwrap()), ("123".into(), Some(b'4')));
    assert_eq!(shown(row(&mut input, 3)), "line 4: expected a row of 3 cells, found 2");
}

#[test]
fn a_bad_cell_is_found_at_every_position_of_every_width() {
    for width in 1..=100 {
        for at in 0..width {
            let text = format!("0 {}x{}\n", "7".repeat(at), "7".repeat(width - at - 1));
            let mut input = Scanner::new(text.as_bytes());
            // The first token fills the buffer, which opens the fast path.
            row(&mut input, 1).unwrap();
            let message = shown(row(&mut input, width));
            assert!(message.starts_with("line 1: expected a digit, found \"x"), "{message}");
        }
    }
}

#[test]
fn a_spaced_row_is_read_or_refused_at_every_position() {
    for gap in [" ", "\t", "  ", "\u{a0}"] {
        for at in 0..20 {
            let read = |cell| {
                let mut cells = ["7"; 20];
                cells[at] = cell;
                shown(row(&mut Scanner::new(cells.join(gap).as_bytes()), 20))
            };
            assert_eq!(read("1"), format!("{}1{}", "7".repeat(at), "7".repeat(19 - at)));
            assert_eq!(read("x"), r#"line 1: expected a digit, found "x""#);
        }
    }
}

#[test]
fn endless_words_are_refused() {
    let endless = || Scanner::new(io::repeat(b'0'));
    let found = format!("found \"{}\"...", "0".repeat(24));
    assert!(endless().int::<u8>("a count").unwrap_err().to_string().ends_with(&found));
    assert!(endless().end().unwrap_err().to_string().ends_with(&found));
    assert!(shown(word(&mut endless(), 100)).ends_with(&found));
    assert!(endless().line("a line", 100).unwrap_err().to_string().ends_with(&found));
    assert_eq!(shown(row(&mut endless(), 5)), "line 1: expected a row of 5 cells, found over 1005");
}

#[test]
fn a_failed_read_is_not_the_end_of_the_input() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(ErrorKind::TimedOut.into())
        }
    }
    let error = Scanner::new(b"12".chain(Broken)).int::<u8>("a count").unwrap_err();
    assert_eq!(error.to_string(), "cannot read the input: timed out");
}
