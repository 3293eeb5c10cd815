//! The digits that were entered, as opposed to given. Only avoidable rectangles need them.

use super::candidates::{Candidate, Candidates};
use super::cells::Cells;
use super::mask::Digit;
use crate::board::{Board, CELLS, Cell};

#[derive(Clone)]
pub(crate) struct Entries {
    /// The cells in which the puzzle allows every digit.
    pub(super) free: Cells,
    /// The digits in those.
    pub(super) digits: Candidates,
}

impl Entries {
    /// For a search that makes no use of them.
    pub(super) const NONE: Self = Self {
        free: Cells::NONE,
        digits: Candidates::NONE,
    };

    /// `digits` has 0 for each empty cell.
    pub(crate) fn new(puzzle: &Board, digits: &[u8; CELLS]) -> Self {
        let mut entries = Self {
            free: Cell::all().filter(|&it| !puzzle.is_given(it)).collect(),
            digits: Candidates::NONE,
        };
        for cell in entries.free.iter().filter(|it| digits[it.index()] != 0) {
            let digit = Digit::of(digits[cell.index()]);
            entries.digits.insert(Candidate::new(cell, digit));
        }
        entries
    }

    pub(super) fn add(&mut self, candidate: Candidate) {
        if self.free.contains(candidate.cell) {
            self.digits.insert(candidate);
        }
    }
}
