use super::answer;
use crate::{Error, Scanner};
use std::io::{self, Read};

/// What has been typed so far. One more read would make the user press Ctrl-D.
fn terminal(entered: &str) -> Scanner<'_> {
    struct Waiting;
    impl Read for Waiting {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            panic!("the scanner waits for another line");
        }
    }
    let mut input = Scanner::new(entered.as_bytes().chain(Waiting));
    input.at_terminal = true;
    input
}

#[test]
fn at_a_terminal_only_the_entered_line_is_checked_for_leftovers() {
    for (entered, expected) in [("1\n", false), ("1 \u{a0}\r\n", false), ("1 2\n", true)] {
        let mut input = terminal(entered);
        input.int::<u8>("a number").unwrap();
        assert_eq!(input.has_leftovers().unwrap(), expected, "{entered:?}");
    }
}

#[test]
fn no_reader_waits_for_a_line_that_it_does_not_need() {
    let mut input = terminal("x\n");
    assert_eq!(input.line("a line", 9).unwrap(), Some("x"));
    assert!(input.end().is_ok());
    assert_eq!(terminal("x\n").parse::<char>("a letter").unwrap(), 'x');
    assert_eq!(terminal("1 2\n").ints::<u8>(2, "a number").unwrap(), [1, 2]);
    assert!(terminal("1 1\n").row(&mut [0; 2], "1", |cell| cell == b'1').is_ok());
}

#[test]
fn a_failed_flush_outranks_leftovers_but_not_bad_input() {
    let outcome = |wrap: fn(Error) -> Error| {
        let full_disk: &mut [u8] = &mut [];
        answer(Scanner::new(io::empty()), full_disk, |input, output| {
            writeln!(output, "an answer")?;
            Err(wrap(input.error("this", "that")))
        })
    };
    assert!(matches!(outcome(Error::leftover), Err(Error::Write(_))));
    assert!(matches!(outcome(|error| error), Err(Error::Input { .. })));
}
