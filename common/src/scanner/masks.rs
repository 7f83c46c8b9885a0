//! Finds the end of a word or a line, in a window of sixteen bytes at a time.
//!
//! A loop over single bytes must stop at a different place for each word. The CPU
//! guesses that place wrong, and a wrong guess costs more than reading the word.
//! So we load the bytes as numbers, and do arithmetic on all of them at once. This
//! gives a mask, which has a mark in each byte that may end the word.
//!
//! ```text
//!     index     0 1 2 3 4 5 6 7 8 9 ...
//!     window    p u s h _ 1 2 _ p o ...    `_` is a blank
//!     mask      . . . . x . . x . . ...    `x` is a byte whose top bit is set
//!               \_____/
//!               four bytes have no mark, so the word's length is 4
//! ```
//!
//! The first byte is the lowest in the number, so the mask's trailing zeros give
//! the length. Words of 2 to 15 bytes all take the same steps. A word of one letter
//! has its own test in `text.rs`.

use super::NO_BREAK_SPACE;
use std::convert::TryInto;

const WINDOW: usize = 16;
/// Multiplying a byte by this repeats the byte eight times.
pub const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Marks each byte that may start a blank. The caller checks whether it does.
#[inline(always)]
pub fn word_ends(bytes: u64) -> u64 {
    below(bytes, b' ' + 1) | equal(bytes, NO_BREAK_SPACE[0])
}

#[inline(always)]
pub fn line_ends(bytes: u64) -> u64 {
    equal(bytes, b'\n')
}

/// Counts the bytes before the first one that `mask_of` marks. It stops early
/// once the count is over `enough`, or when less than a window is left.
#[inline(always)]
pub fn unmarked_length(text: &[u8], enough: usize, mask_of: impl Fn(u64) -> u64) -> usize {
    // Most words end in the first window, which is faster outside the loop.
    let mut length = unmarked_in_window(text, &mask_of);
    let mut latest = length;
    while latest == WINDOW && length <= enough {
        latest = unmarked_in_window(&text[length..], &mask_of);
        length += latest;
    }
    length
}

#[inline(always)]
fn unmarked_in_window(text: &[u8], mask_of: impl Fn(u64) -> u64) -> usize {
    let Some(window) = text.get(..WINDOW) else { return 0 };
    let half = |at: usize| mask_of(u64::from_le_bytes(window[at..at + 8].try_into().unwrap()));
    let mask = u128::from(half(0)) | u128::from(half(8)) << 64;
    // With this branch, the CPU starts on the next window before this one is counted.
    if mask == 0 {
        return WINDOW;
    }
    mask.trailing_zeros() as usize / 8
}

/// A byte below `bound` wraps around in the subtraction, which turns its top bit on.
/// It also borrows from the next byte, so only the first mark can be trusted.
#[inline(always)]
fn below(bytes: u64, bound: u8) -> u64 {
    bytes.wrapping_sub(EACH_BYTE * u64::from(bound)) & !bytes & (EACH_BYTE * 128)
}

#[inline(always)]
fn equal(bytes: u64, byte: u8) -> u64 {
    below(bytes ^ (EACH_BYTE * u64::from(byte)), 1)
}
