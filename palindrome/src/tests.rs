use super::{count_palindromes, Grid};
use test_support::Random;

/// Looks outwards from each possible centre.
fn naive(grid: &Grid) -> usize {
    let mut count = 0;
    for (y, x) in (0..7).flat_map(|y| (2..5).map(move |x| (y, x))) {
        count += usize::from(grid[y][x - 1] == grid[y][x + 1] && grid[y][x - 2] == grid[y][x + 2]);
        count += usize::from(grid[x - 1][y] == grid[x + 1][y] && grid[x - 2][y] == grid[x + 2][y]);
    }
    count
}

#[test]
fn agrees_with_the_naive_count_on_random_grids() {
    let mut random = Random(1);
    for _ in 0..2000 {
        // Few distinct digits make many palindromes.
        let digits = &b"123456789"[..random.pick(&[1, 2, 2, 3, 9])];
        let grid = Grid::default().map(|row| row.map(|_| random.pick(digits)));
        assert_eq!(count_palindromes(&grid), naive(&grid), "{grid:?}");
    }
}
