//! Moves commute and a repeated move cancels, so a shortest solution is a set
//! of moves. In reading order, a cell's last chance to change is the move whose
//! top-left corner it is: that move must be made if the cell still differs, and
//! must not be otherwise. So at most one set works, and its size is the minimum.
//! If a forced move would stick out of the matrix, none does.
//!
//! A whole row is settled at once. Read it as a polynomial over GF(2), with x^c
//! for column c. A move at column c adds x^c (1 + x + x^2), so the forced moves
//! are the row divided by 1 + x + x^2. Together they toggle the row's own
//! pattern, in it and in the two rows below.
//!
//! Take the row 100100, which is 1 + x^3. Dividing from the lowest term up is the
//! same as making each forced move from left to right:
//!
//! ```text
//!     column    0 1 2 3 4 5
//!     row       1 0 0 1 0 0     1 + x^3
//!     move at 0 1 1 1           + 1 (1 + x + x^2)
//!     leaves    0 1 1 1 0 0     x + x^2 + x^3
//!     move at 1   1 1 1         + x (1 + x + x^2)
//!     leaves    0 0 0 0 0 0
//! ```
//!
//! The quotient is 1 + x: two moves, at columns 0 and 1. A term beyond x^3 would
//! have been a move that sticks out of these six columns.

/// Rows of bits, 64 to a word, with column 0 in the lowest bit.
pub struct Matrix {
    height: usize,
    width: usize,
    words: Vec<u64>,
}

impl Matrix {
    pub fn zero(height: usize, width: usize) -> Self {
        let words = vec![0; height * words_for(width)];
        Self { height, width, words }
    }

    /// Inverts the cells of `row` for which `digits` has an ASCII `1`.
    pub fn toggle_row(&mut self, row: usize, digits: &[u8]) {
        let words = &mut self.words[row * words_for(self.width)..];
        let chunks = digits.chunks_exact(64);
        let rest = chunks.remainder();
        for (word, chunk) in words.iter_mut().zip(chunks) {
            *word ^= pack(chunk);
        }
        if !rest.is_empty() {
            let mut padded = [b'0'; 64];
            padded[..rest.len()].copy_from_slice(rest);
            words[digits.len() / 64] ^= pack(&padded);
        }
    }
}

/// The fewest moves that clear `difference`, in O(height * width / 64) time.
pub fn fewest_moves(mut difference: Matrix) -> Option<u32> {
    let stride = words_for(difference.width);
    let mut total = 0;
    for row in 0..difference.height.saturating_sub(2) {
        let mut spill = 0;
        for index in 0..stride {
            let at = row * stride + index;
            let pattern = std::mem::take(&mut difference.words[at]);
            difference.words[at + stride] ^= pattern;
            difference.words[at + 2 * stride] ^= pattern;

            let moves = divide(pattern ^ spill);
            let corners = difference.width.saturating_sub(64 * index + 2);
            if corners < 64 && moves >> corners != 0 {
                return None;
            }
            total += moves.count_ones();
            // Moves in a word's last two columns reach into the next word.
            spill = (moves >> 62) ^ (moves >> 63);
        }
    }
    // No move starts in the last two rows, so they must be clear by now.
    difference.words.iter().all(|&word| word == 0).then_some(total)
}

/// Divides by 1 + x + x^2, modulo x^64. That is multiplying by
/// (1 + x) / (1 + x^3) = (1 + x)(1 + x^3)(1 + x^6)(1 + x^12)(1 + x^24)(1 + x^48).
fn divide(mut bits: u64) -> u64 {
    for power in [1, 3, 6, 12, 24, 48] {
        bits ^= bits << power;
    }
    bits
}

/// Turns 64 ASCII digits into 64 bits.
fn pack(digits: &[u8]) -> u64 {
    let mut bits = 0;
    for (index, chunk) in digits.chunks_exact(8).enumerate() {
        let mut eight = [0; 8];
        eight.copy_from_slice(chunk);
        // The multiplication gathers each byte's low bit in the top byte.
        let low_bits = u64::from_le_bytes(eight) & 0x0101_0101_0101_0101;
        bits |= (low_bits.wrapping_mul(0x0102_0408_1020_4080) >> 56) << (8 * index);
    }
    bits
}

fn words_for(width: usize) -> usize {
    (width + 63) / 64
}

#[cfg(test)]
mod tests;
