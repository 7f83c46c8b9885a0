use super::{is_cell, Map};
use std::collections::HashSet;
use test_support::Random;

/// Follows the statement: each station marks the cells that it reaches.
fn naive(rows: &[Vec<u8>]) -> usize {
    let (mut houses, mut reached) = (HashSet::new(), HashSet::new());
    for (y, row) in (0i32..).zip(rows) {
        for (x, cell) in (0i32..).zip(row) {
            let reach = match cell.to_ascii_uppercase() {
                b'A' => 1,
                b'B' => 2,
                b'C' => 3,
                _ => 0,
            };
            reached
                .extend((1..=reach).flat_map(|d| [(y - d, x), (y + d, x), (y, x - d), (y, x + d)]));
            if cell.eq_ignore_ascii_case(&b'H') {
                houses.insert((y, x));
            }
        }
    }
    houses.difference(&reached).count()
}

fn count(map: &mut Map, rows: &[Vec<u8>]) -> usize {
    map.resize(rows.len());
    for (target, row) in map.rows_mut().zip(rows) {
        target.copy_from_slice(row);
    }
    map.uncovered_houses()
}

#[test]
fn agrees_with_the_naive_count_on_random_maps() {
    // One map serves all cases, so that state carried over would show.
    let (mut random, mut map) = (Random(1), Map::default());
    for round in 0..600 {
        let side = if round % 100 == 0 { 230 } else { random.within(1..=24) };
        let cells = [b"HhXx".repeat(random.within(0..=30)), b"HABCabc".to_vec()].concat();
        let rows: Vec<_> = (0..side).map(|_| random.picks(&cells, side)).collect();
        assert_eq!(count(&mut map, &rows), naive(&rows), "round {round}");
    }
}

#[test]
fn a_lone_station_reaches_the_right_cells_from_every_position() {
    let mut map = Map::default();
    for side in 1..=8 {
        for at in 0..side * side {
            for station in *b"ABC" {
                let mut rows = vec![vec![b'H'; side]; side];
                rows[at / side][at % side] = station;
                assert_eq!(count(&mut map, &rows), naive(&rows), "side {side}, cell {at}");
            }
        }
    }
}

#[test]
fn a_block_of_nothing_but_houses_does_not_overflow() {
    assert_eq!(count(&mut Map::default(), &vec![vec![b'H'; 300]; 300]), 90_000);
}

#[test]
fn only_five_letters_are_cells() {
    let cells: Vec<_> = (0..=255).filter(|&byte| is_cell(byte)).collect();
    assert_eq!(cells, b"ABCHXabchx");
}
