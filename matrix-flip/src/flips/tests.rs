use super::{fewest_moves, Matrix};
use std::collections::HashMap;
use test_support::Random;

/// ASCII digits, with a 1 wherever A and B differ.
type Rows = Vec<Vec<u8>>;

fn fast(rows: &Rows) -> Option<u32> {
    let mut difference = Matrix::zero(rows.len(), rows[0].len());
    for (index, row) in rows.iter().enumerate() {
        difference.toggle_row(index, row);
    }
    fewest_moves(difference)
}

fn corners(height: usize, width: usize) -> Vec<(usize, usize)> {
    (2..height).flat_map(|y| (2..width).map(move |x| (y - 2, x - 2))).collect()
}

fn flip(rows: &mut Rows, (top, left): (usize, usize)) {
    for row in &mut rows[top..top + 3] {
        row[left..left + 3].iter_mut().for_each(|cell| *cell ^= 1);
    }
}

fn cell_by_cell(mut rows: Rows) -> Option<u32> {
    let mut moves = 0;
    for (y, x) in corners(rows.len(), rows[0].len()) {
        if rows[y][x] == b'1' {
            flip(&mut rows, (y, x));
            moves += 1;
        }
    }
    (!rows.concat().contains(&b'1')).then_some(moves)
}

/// Tries every set of moves, and keeps the smallest for each difference that it makes.
fn exhaustive(height: usize, width: usize) -> HashMap<Rows, u32> {
    let corners = corners(height, width);
    let mut best = HashMap::new();
    for set in 0..1u32 << corners.len() {
        let mut rows = vec![vec![b'0'; width]; height];
        for (index, &corner) in corners.iter().enumerate() {
            if set >> index & 1 == 1 {
                flip(&mut rows, corner);
            }
        }
        let fewest = best.entry(rows).or_insert(u32::MAX);
        *fewest = set.count_ones().min(*fewest);
    }
    best
}

#[test]
fn the_answer_is_the_minimum_over_all_sets_of_moves() {
    let mut random = Random(1);
    for (height, width) in (1..=5).flat_map(|height| (1..=6).map(move |width| (height, width))) {
        let best = exhaustive(height, width);
        let mut solvable: Vec<_> = best.keys().collect();
        solvable.sort();
        for rows in solvable {
            assert_eq!(fast(rows), Some(best[rows]), "{rows:?}");
            let mut nearby = rows.clone();
            nearby[random.within(0..=height - 1)][random.within(0..=width - 1)] ^= 1;
            assert_eq!(fast(&nearby), best.get(&nearby).copied(), "{nearby:?}");
        }
    }
}

#[test]
fn every_difference_of_up_to_16_cells_is_judged_rightly() {
    for (height, width) in [(1, 4), (2, 4), (4, 2), (3, 3), (3, 4), (4, 3), (4, 4)] {
        let best = exhaustive(height, width);
        for bits in 0..1u32 << (height * width) {
            let digits = format!("{bits:0count$b}", count = height * width).into_bytes();
            let rows: Rows = digits.chunks(width).map(Vec::from).collect();
            assert_eq!(fast(&rows), best.get(&rows).copied(), "{rows:?}");
        }
    }
}

#[test]
fn agrees_with_the_cell_by_cell_method_across_word_edges() {
    let mut random = Random(2);
    for width in (1..=200).chain([999, 1000]) {
        let height = random.within(1..=8);
        // Some inputs are made wider and then cut, so they need moves that stick out.
        for overhang in 0..=2 {
            let mut rows = vec![vec![b'0'; width + overhang]; height];
            for corner in corners(height, width + overhang) {
                if random.pick(&[true, false]) {
                    flip(&mut rows, corner);
                }
            }
            rows.iter_mut().for_each(|row| row.truncate(width));
            assert_eq!(fast(&rows), cell_by_cell(rows.clone()), "{height}x{width}");
            rows[random.within(0..=height - 1)][random.within(0..=width - 1)] ^= 1;
            assert_eq!(fast(&rows), cell_by_cell(rows), "{height}x{width}");
        }
    }
}
