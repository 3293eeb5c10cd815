//! Boards on which many arrangements tie.

use fastrand::Rng;
use sudokud::board::Board;
use sudokud::puzzle::{DigitSet, Position};

use crate::support::boards;

/// Full grids in which each row is the first one shifted. The first has 648 symmetries, the most
/// that a full grid can have.
pub fn symmetric_grids() -> [Board; 2] {
    let grid = |digit: fn(usize, usize) -> usize| {
        Board::from_candidates(std::array::from_fn(|i| {
            DigitSet::only(digit(i / 9, i % 9) as u8 + 1)
        }))
    };
    [
        grid(|row, column| (row + column / 3) % 3 * 3 + (row / 3 + column) % 3),
        grid(|row, column| (row * 3 + row / 3 + column) % 9),
    ]
}

pub const KINDS: usize = 6;

/// A regular part of a symmetric or a random grid. There are [`KINDS`] kinds of part.
pub fn regular(kind: usize, rng: &mut Rng) -> Board {
    let grid = match symmetric_grids().get(rng.usize(..3)) {
        Some(grid) => grid.clone(),
        None => boards::grid(rng),
    };
    let [first, second] = [(); 2].map(|()| [(); 9].map(|()| rng.bool()));
    let is_kept = |cell: Position| {
        let (row, column) = (cell.index(9) / 9, cell.index(9) % 9);
        match kind % KINDS {
            0 => first[row],
            1 => first[row] && second[column],
            2 => first[row / 3 * 3 + column / 3],
            3 => first[row % 3 * 3 + column % 3],
            4 => first[(row + column) % 9],
            _ => first[usize::from(grid.digit(cell).unwrap() - 1)],
        }
    };
    (Board::positions().filter(|&cell| !is_kept(cell))).fold(grid.clone(), |board, cell| {
        board.with(cell, Board::ALL_DIGITS)
    })
}
