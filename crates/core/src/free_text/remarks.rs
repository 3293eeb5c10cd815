//! Whether some cells only go over an earlier grid again, as a check of it does.

use crate::puzzle::Puzzle;

/// Whether `grid` is `earlier` by columns, by regions or sorted, or is the puzzle itself.
pub(super) fn restates(grid: &[u8], earlier: &[u8], puzzle: &Puzzle) -> bool {
    let (size, rules) = (puzzle.size(), puzzle.rules());
    let givens = rules.positions().map(|it| puzzle.digit(it).unwrap_or(0));
    let is_in_order = |cells: &[u16]| cells.iter().map(|&it| &earlier[usize::from(it)]).eq(grid);
    let houses = || {
        let mut cells = Vec::with_capacity(3 * grid.len());
        rules.for_each_house(|_, house| cells.extend_from_slice(house));
        cells
    };
    grid.chunks(size).all(is_sorted)
        || (grid.contains(&0) && givens.eq(grid.iter().copied()))
        || houses().chunks(grid.len()).any(is_in_order)
}

/// Whether each row of `cells` is sorted, or is a row of `earlier`. The last may be cut short.
pub(super) fn quotes(cells: &[u8], earlier: &[u8], size: usize) -> bool {
    let is_known =
        |row: &[u8]| is_sorted(row) || earlier.chunks(size).any(|it| it.starts_with(row));
    cells.len() < earlier.len() && cells.chunks(size).all(is_known)
}

fn is_sorted(row: &[u8]) -> bool {
    row.iter()
        .zip(1..)
        .all(|(&digit, place): (_, usize)| usize::from(digit) == place)
}
