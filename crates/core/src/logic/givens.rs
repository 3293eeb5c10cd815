//! What shows at a glance about a given that is taken away. Each test spares a search, and
//! neither changes any result.

use super::cells::Cells;
use super::mask::{Digit, Mask};
use super::units::homes;
use crate::board::{Board, CELLS, Cell, Solution};

/// The givens of a puzzle.
#[derive(Clone)]
pub(crate) struct Givens {
    by_digit: [Cells; 9],
    /// The digits given in each unit.
    by_unit: [Mask; 27],
    filled: Cells,
    /// Those, and the cells with pencil marks.
    restricted: Cells,
}

impl Givens {
    pub(crate) fn new(board: &Board) -> Self {
        let mut givens = Self {
            by_digit: [Cells::NONE; 9],
            by_unit: [Mask::NONE; 27],
            filled: Cells::NONE,
            restricted: Cells::NONE,
        };
        for cell in Cell::all().filter(|&it| board.is_given(it)) {
            givens.toggle(cell, board.digit_at(cell));
        }
        givens
    }

    /// Takes a given away, or puts it back. `digit` is the cell's, unless it has pencil marks.
    #[inline]
    pub(crate) fn toggle(&mut self, cell: Cell, digit: Option<u8>) {
        let only = Cells::only(cell).0;
        self.restricted.0 ^= only;
        if let Some(digit) = digit.map(Digit::of) {
            self.filled.0 ^= only;
            self.by_digit[digit.index()].0 ^= only;
            for home in homes(cell) {
                self.by_unit[home.unit.index()].0 ^= digit.mask().0;
            }
        }
    }

    /// Whether the blank `cell` is a naked or hidden single of `digit`, its digit in the solution.
    #[inline]
    pub(crate) fn force(&self, cell: Cell, digit: u8) -> bool {
        let seen: Mask = homes(cell)
            .iter()
            .map(|it| self.by_unit[it.unit.index()])
            .collect();
        seen.len() == 8 || {
            let taken = self.filled | self.by_digit[Digit::of(digit).index()].all_peers();
            homes(cell)
                .iter()
                .any(|it| !(it.unit.cells() - taken).has_several())
        }
    }
}

/// The ways in which two digits of a solution can change places.
pub(crate) struct Swaps {
    digits: [Digit; CELLS],
    /// The cell of each digit in each unit.
    cells: [[Cell; 9]; 27],
}

impl Swaps {
    pub(crate) fn new(solution: &Solution) -> Self {
        let digits = Cell::table(|cell| Digit::of(solution.digit(cell)));
        let mut cells = [[Cell::at(0); 9]; 27];
        for (cell, digit) in Cell::all().zip(digits) {
            for home in homes(cell) {
                cells[home.unit.index()][digit.index()] = cell;
            }
        }
        Self { digits, cells }
    }

    /// Whether a swap changes the blank `cell` and no given, which makes a second solution.
    pub(crate) fn can_change(&self, cell: Cell, givens: &Givens) -> bool {
        let own = self.digits[cell.index()];
        let seen: Mask = homes(cell)
            .iter()
            .map(|it| givens.by_unit[it.unit.index()])
            .collect();
        (Mask::ALL - seen - own.mask()).digits().any(|other| {
            // A cell that changes takes with it the other digit's cell in each of its units.
            let (mut changed, mut waiting) = (Cells::only(cell), Cells::only(cell));
            while !waiting.is_empty() && (changed & givens.restricted).is_empty() {
                let next = waiting.first();
                let partner = if self.digits[next.index()] == own {
                    other
                } else {
                    own
                };
                let partners: Cells = homes(next)
                    .iter()
                    .map(|it| self.cells[it.unit.index()][partner.index()])
                    .collect();
                waiting = (waiting - Cells::only(next)) | (partners - changed);
                changed |= partners;
            }
            (changed & givens.restricted).is_empty()
        })
    }
}
