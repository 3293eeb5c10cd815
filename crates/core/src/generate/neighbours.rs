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

/// `start`, and every cell that `next` leads to from there.
pub(super) fn reachable<I: Iterator<Item = usize>>(
    start: usize,
    next: impl Fn(usize) -> I,
) -> Vec<usize> {
    let (mut found, mut done) = (vec![start], 0);
    while let Some(&cell) = found.get(done) {
        for other in next(cell) {
            if !found.contains(&other) {
                found.push(other);
            }
        }
        done += 1;
    }
    found
}
