//! The integer types, and the fast path that parses eight digits at a time.

use std::convert::{TryFrom, TryInto};
use std::{fmt::Display, ops::RangeInclusive, str::FromStr};

/// A type that [`Scanner::int`](super::Scanner::int) reads: `i8` to `i128`,
/// `u8` to `u128`, `isize` and `usize`.
pub trait Integer: Copy + PartialOrd + Display + FromStr + TryFrom<i64> {
    /// Every value of the type.
    const ALL: RangeInclusive<Self>;
}

macro_rules! integers {
    ($($name:ty)*) => {$(
        impl Integer for $name {
            const ALL: RangeInclusive<Self> = Self::MIN..=Self::MAX;
        }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);

/// Times a byte, this repeats it eight times.
const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
const TENS: [u64; 8] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000];

/// The value and length of an ordinary `i64` that starts `text` and ends at
/// an ASCII blank. `None` is no verdict: it leaves the word to `str::parse`.
#[inline(always)]
pub fn parse_ordinary(text: &[u8]) -> Option<(i64, usize)> {
    let window = text.get(..24)?;
    // The sign is read as a leading zero, as a branch on it would be mispredicted.
    let sign = (window[0] == b'-') as usize;
    let mut zeros = EACH_BYTE * b'0' as u64 - sign as u64 * (b'0' - b'-') as u64;
    let mut magnitude = 0u64;
    for at in [0, 8, 16] {
        let digits = u64::from_le_bytes(window[at..at + 8].try_into().ok()?) ^ zeros;
        // Adding 118 sets a byte's top bit from 10 upwards.
        let stops = (digits.wrapping_add(EACH_BYTE * 118) | digits) & (EACH_BYTE * 128);
        if stops != 0 {
            let count = stops.trailing_zeros() as usize / 8;
            let end = at + count;
            if end <= sign || end > sign + 19 || !window[end].is_ascii_whitespace() {
                return None;
            }
            let last = join_digits(digits << 8 << (56 - 8 * count));
            let value = (magnitude * TENS[count] + last) as i64;
            // Past i64::MAX the value turns negative. Unsigned types refuse "-0".
            return (value >= sign as i64).then(|| (value * (1 - 2 * sign as i64), end));
        }
        magnitude = magnitude.wrapping_mul(100000000).wrapping_add(join_digits(digits));
        zeros = EACH_BYTE * b'0' as u64;
    }
    None
}

/// Joins eight digit values, the leading one in the lowest byte.
#[inline]
fn join_digits(ones: u64) -> u64 {
    let twos = (ones.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10000 << 32 | 1) >> 32
}
