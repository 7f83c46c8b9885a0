//! Stations A, B and C reach 1, 2 and 3 cells along their row and column, and
//! nothing blocks them. So only twelve cells can cover a house: its neighbours at
//! a distance of 1, 2 or 3. Each is drawn with the weakest station that would do.
//!
//! ```text
//!           C
//!           B
//!           A
//!     C B A H A B C
//!           A
//!           B
//!           C
//! ```
//!
//! A house is covered exactly when some neighbour's reach is at least its
//! distance. Each house asks that once and nothing is marked, so no house is
//! counted twice and no station is erased.
//!
//! The map is one flat array with a margin of empty cells: three after each row,
//! and three rows above and below. This is a 2x2 map, with dots for the margin.
//!
//! ```text
//!     . . . . .
//!     . . . . .
//!     . . . . .
//!     H A . . .
//!     H X . . .    <- west of this H lies the margin of the row above, not its A
//!     . . . . .
//!     . . . . .
//!     . . . . .
//! ```
//!
//! Every neighbour is then a fixed offset away, no step wraps into another row,
//! and the count has no branches, which lets the compiler test many cells per
//! instruction.

const MARGIN: usize = 3;
/// Cells counted at a time: few enough that the count fits in a byte.
const BLOCK: usize = 224;

#[derive(Default)]
pub struct Map {
    side: usize,
    cells: Vec<u8>,
}

/// Whether `byte` is H, X, A, B or C, in either case.
pub fn is_cell(byte: u8) -> bool {
    let letter = lower_case(byte);
    (letter == b'h') | (letter == b'x') | (letter.wrapping_sub(b'a') < 3)
}

fn is_house(cell: u8) -> bool {
    lower_case(cell) == b'h'
}

fn lower_case(letter: u8) -> u8 {
    letter | 0x20
}

/// In ASCII the low two bits of A, B and C are 1, 2 and 3; those of H and X are 0.
fn reach(cell: u8) -> u8 {
    cell & 3
}

impl Map {
    pub fn side(&self) -> usize {
        self.side
    }

    /// Makes room for a map. The caller then overwrites all its rows.
    pub fn resize(&mut self, side: usize) {
        if side != self.side {
            self.side = side;
            self.cells.clear();
            self.cells.resize((side + 2 * MARGIN) * self.stride() + BLOCK, b'X');
        }
    }

    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut [u8]> {
        let (side, stride) = (self.side, self.stride());
        let rows = self.cells[MARGIN * stride..].chunks_exact_mut(stride);
        rows.take(side).map(move |row| &mut row[..side])
    }

    /// The number of houses that no station reaches, in O(side^2) time.
    pub fn uncovered_houses(&self) -> usize {
        let starts = MARGIN * self.stride()..(MARGIN + self.side) * self.stride();
        starts.step_by(BLOCK).map(|at| self.uncovered_in_block(at) as usize).sum()
    }

    fn uncovered_in_block(&self, start: usize) -> u8 {
        let neighbours =
            [self.neighbours(start, 1), self.neighbours(start, 2), self.neighbours(start, 3)];
        let mut uncovered = 0;
        for (at, &cell) in self.block(start).iter().enumerate() {
            let is_reached_from = |distance: u8| {
                let [west, east, north, south] = neighbours[usize::from(distance) - 1];
                let reaches = |neighbour: &[u8]| reach(neighbour[at]) >= distance;
                reaches(west) | reaches(east) | reaches(north) | reaches(south)
            };
            let is_covered = is_reached_from(1) | is_reached_from(2) | is_reached_from(3);
            uncovered += u8::from(is_house(cell) & !is_covered);
        }
        uncovered
    }

    /// For each cell of the block at `start`, its four neighbours at one distance.
    #[inline(always)]
    fn neighbours(&self, start: usize, distance: usize) -> [&[u8]; 4] {
        let rows = distance * self.stride();
        let block = |at| self.block(at);
        [block(start - distance), block(start + distance), block(start - rows), block(start + rows)]
    }

    fn block(&self, start: usize) -> &[u8] {
        &self.cells[start..][..BLOCK]
    }

    fn stride(&self) -> usize {
        self.side + MARGIN
    }
}

#[cfg(test)]
mod tests;
