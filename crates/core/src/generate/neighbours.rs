//! Which cells touch, by their row-major indices.

/// The cells that share a side with `cell`.
pub(super) fn neighbours(cell: usize, size: usize) -> impl Iterator<Item = usize> {
    let (row, column) = (cell / size, cell % size);
    let sides = [
        (row > 0, -(size as isize)),
        (column > 0, -1),
        (column + 1 < size, 1),
        (row + 1 < size, size as isize),
    ];
    (sides.into_iter())
        .filter_map(move |(exists, step)| cell.checked_add_signed(step).filter(|_| exists))
}
