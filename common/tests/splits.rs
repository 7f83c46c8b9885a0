//! No result depends on where reads split the input, and no call waits for more than it needs.

use common::{Result, Scanner};
use std::io::{self, ErrorKind, Read};
use test_support::Random;

#[derive(Clone, Copy, Debug)]
enum Call {
    Int,
    SmallInt,
    Pair,
    Real,
    Word(usize),
    Line(usize),
    Row(usize),
    Peek,
}
use Call::*;

fn make_call(input: &mut Scanner, call: Call) -> Result<String> {
    Ok(match call {
        Int => input.int::<i64>("a number")?.to_string(),
        SmallInt => input.int_in("a number", -50..=500)?.to_string(),
        Pair => format!("{:?}", input.ints::<i16>(2, "a number")?),
        Real => input.parse::<f64>("a real")?.to_string(),
        Word(max_bytes) => input.word("a word", max_bytes)?.into(),
        Line(max_bytes) => input.line("a line", max_bytes)?.unwrap_or("the end").into(),
        Row(width) => {
            let mut cells = vec![0; width];
            input.row(&mut cells, "a digit", |cell| cell.is_ascii_digit())?;
            String::from_utf8(cells).unwrap()
        }
        Peek => format!("{:?} {}", input.peek()?, input.error("", "")),
    })
}

/// The value or the error of each call. The calls go on after an error.
fn transcript(reader: impl Read, calls: &[Call]) -> Vec<String> {
    let mut input = Scanner::new(reader);
    let shown = |&call| make_call(&mut input, call).unwrap_or_else(|error| error.to_string());
    calls.iter().map(shown).collect()
}

/// Gives `size` bytes at a time, and is interrupted before each read.
struct Trickle<'a> {
    bytes: &'a [u8],
    size: usize,
    interrupted: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted ^= true;
        if self.interrupted {
            return Err(ErrorKind::Interrupted.into());
        }
        self.bytes.read(&mut buffer[..self.size])
    }
}

#[test]
fn mixed_calls_agree_with_reading_one_byte_at_a_time() {
    let (digits, korean, spaced) = ("1234567890".repeat(4), "가".repeat(11), "1 2\t".repeat(20));
    let mut words = vec!["7", "1 2", "123", "123", "-45", "둘", "\u{feff}", "\0", "©"];
    // Most of these lengths lie around the edge of a window.
    words.extend([15, 16, 17, 31, 32, 33, 40].map(|length| &digits[..length]));
    words.extend([korean.as_str(), spaced.as_str()]);
    let blanks = [" ", " ", "\n", "\n", "\r\n", "\r", "\t", "\u{a0}", ""];
    let mut choices = vec![Int, SmallInt, Pair, Real, Peek];
    choices.extend([0, 5, 16, 32, usize::MAX].into_iter().flat_map(|max| [Word(max), Line(max)]));
    choices.extend([0, 1, 3, 3, 40].map(Row));

    let mut random = Random(1);
    for _ in 0..2000 {
        let text: String =
            (0..40).flat_map(|_| [random.pick(&words), random.pick(&blanks)]).collect();
        let mut bytes = text.into_bytes();
        let at = random.within(0..=bytes.len());
        bytes.insert(at, random.pick(b"aa\xc2\xff"));
        let calls = random.picks(&choices, 30);
        let whole = transcript(&bytes[..], &calls);
        for size in [1, random.within(2..=50)] {
            let split = transcript(Trickle { bytes: &bytes, size, interrupted: false }, &calls);
            assert_eq!(split, whole, "{} {calls:?}", bytes.escape_ascii());
        }
    }
}

#[test]
fn tokens_may_cross_the_edge_of_the_buffer() {
    let (digits, korean) = ("1234567890".repeat(4), "가나다".repeat(4));
    let tail = format!("-123456789012345678\u{a0}둘 {korean}\n{korean} a\r\n{digits}\n1 2 3 4\n?");
    let calls = [Word(1), Int, Word(3), Word(36), Line(40), Row(40), Row(4), Row(1)];
    let (line, error) = (format!("{korean} a"), r#"line 5: expected a digit, found "?""#);
    let expected = ["0", "-123456789012345678", "둘", &korean, &line, &digits, "1234", error];
    // A buffer ends here if its size is any power of two up to this one.
    for padding in (1 << 17) - tail.len()..=1 << 17 {
        let text = format!("0{}{tail}", " ".repeat(padding));
        assert_eq!(transcript(text.as_bytes(), &calls), expected);
    }
}

#[test]
fn no_call_reads_past_the_line_that_it_needs() {
    struct NotTypedYet;
    impl Read for NotTypedYet {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the scanner waits for the next line")
        }
    }
    for length in 1..=40 {
        let digits = "7".repeat(length);
        for (call, gap) in [(Word(40), ""), (Line(40), ""), (Row(length), ""), (Row(length), " ")] {
            let text = format!("1\n{}\n", vec!["7"; length].join(gap));
            let reader = text.as_bytes().chain(NotTypedYet);
            assert_eq!(transcript(reader, &[Int, call]), ["1", &digits]);
        }
    }
}
