//! Puzzles of other sizes and rules for tests.

use sudokud::puzzle::{Constraint, ConstraintKind, DigitSet, Position, Puzzle, Rules};

/// The cell with this row-major `index`.
pub fn at(index: usize, size: usize) -> Position {
    Position::new((index / size) as u8 + 1, (index % size) as u8 + 1).unwrap()
}

pub fn constraint(kind: ConstraintKind, cells: &[(u8, u8)]) -> Constraint {
    let cell = |&(row, column): &(u8, u8)| Position::new(row, column).unwrap();
    Constraint::new(kind, cells.iter().map(cell))
}

pub fn puzzle(
    size: usize,
    cells: &str,
    constraints: impl IntoIterator<Item = Constraint>,
) -> Puzzle {
    let rules = Rules::new(size).unwrap().with_constraints(constraints);
    Puzzle::from_text(rules.unwrap(), cells, "").unwrap()
}

pub fn text(digits: &[u8]) -> String {
    let symbol = |&digit: &u8| char::from(b".123456789ABCDEFGHIJKLMNOP"[usize::from(digit)]);
    digits.iter().map(symbol).collect()
}

/// A full grid for boxes of so many rows and columns.
pub fn patterned(height: usize, width: usize) -> Vec<u8> {
    let size = height * width;
    let digit = |cell: usize| (cell / size % height * width + cell / size / height + cell) % size;
    (0..size * size).map(|it| digit(it) as u8 + 1).collect()
}

/// A square-boxed puzzle at every limit on constraints, with one blank in each row, and its solution.
pub fn heaviest(side: usize) -> (Puzzle, Vec<u8>) {
    let (grid, size) = (patterned(side, side), side * side);
    let sums = Rules::MAX_CONSTRAINTS - 1;
    let triples = Rules::MAX_CELLS - 2 - 2 * sums;
    let sum = |number: usize| {
        let cells = (number..number + 2 + usize::from(number < triples)).map(|it| it % grid.len());
        let total = cells.clone().map(|it| u32::from(grid[it])).sum();
        Constraint::new(ConstraintKind::Sum, cells.map(|it| at(it, size))).with_value(total)
    };
    let tuples = grid[..2].repeat(Rules::MAX_DIGITS / 2);
    let table = constraint(ConstraintKind::Table, &[(1, 1), (1, 2)]).with_digits(tuples);
    let full = puzzle(size, &text(&grid), (0..sums).map(sum).chain([table]));
    let all: DigitSet = full.rules().digits();
    let blanked = (0..size).fold(full, |it, row| it.with(at(row * size, size), all));
    (blanked, grid)
}
