//! Stations A, B and C reach 1, 2 and 3 cells along their row and column, and
//! nothing blocks them. So a house is covered exactly when, for a distance d of
//! 1, 2 or 3, one of the four cells d steps away holds a station of reach d or
//! more. Each house asks that once and nothing is marked, so no house is counted
//! twice and no station is erased.
//!
//! The map is one flat array with three empty cells after each row and three
//! empty rows above and below. Every neighbour is then a fixed offset away, no
//! step wraps into another row, and the count has no branches, which lets the
//! compiler test many cells per instruction.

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
        let (one, two, three) =
            (self.around(start, 1), self.around(start, 2), self.around(start, 3));
        let mut count = 0;
        for (i, &cell) in self.block(start).iter().enumerate() {
            let reaches = |[west, east, north, south]: [&[u8]; 4], distance| {
                let from = |block: &[u8]| reach(block[i]) >= distance;
                from(west) | from(east) | from(north) | from(south)
            };
            let covered = reaches(one, 1) | reaches(two, 2) | reaches(three, 3);
            count += u8::from((lower_case(cell) == b'h') & !covered);
        }
        count
    }

    /// The block at `start`, shifted `distance` cells in each direction.
    #[inline(always)]
    fn around(&self, start: usize, distance: usize) -> [&[u8]; 4] {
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
