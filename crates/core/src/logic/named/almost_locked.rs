//! *Almost locked sets*: n cells of a unit with n + 1 digits between them. One that loses a digit
//! must use all its others.

use crate::language::{Count, Phrase, and, or};
use crate::logic::candidates::Candidates;
use crate::logic::cells::Cells;
use crate::logic::grid::Grid;
use crate::logic::mask::{Digit, Mask};
use crate::logic::say;
use crate::logic::subsets::Subsets;
use crate::logic::units::Unit;

pub(super) struct AlmostLocked {
    pub(super) unit: Unit,
    pub(super) cells: Cells,
    pub(super) size: usize,
    pub(super) digits: Mask,
    /// For each of its digits, the cells with that digit that see all of its own.
    pub(super) watchers: Candidates,
}

impl AlmostLocked {
    /// The smallest first: at most `most` of them, with up to `max_size` cells.
    pub(super) fn smallest(grid: &Grid, max_size: usize, most: usize) -> Vec<Self> {
        let mut sets: Vec<Self> = Vec::new();
        for (size, unit) in
            (1..=max_size).flat_map(|size| Unit::all().map(move |unit| (size, unit)))
        {
            Subsets::new(&grid.digits_by_place(unit), size + 1).find_map(size, |places, digits| {
                let cells = unit.cells_at(places);
                if Unit::holding(cells).next() == Some(unit) {
                    let mut watchers = Candidates::NONE;
                    for digit in digits.digits() {
                        let holders = grid.cells_with(digit);
                        watchers.0[digit.index()] = (holders & cells).common_peers() & holders;
                    }
                    sets.push(Self {
                        unit,
                        cells,
                        size,
                        digits,
                        watchers,
                    });
                }
                (sets.len() >= most).then_some(())
            });
            if sets.len() >= most {
                break;
            }
        }
        sets
    }

    pub(super) fn places(&self, grid: &Grid, digit: Digit) -> Cells {
        self.cells & grid.cells_with(digit)
    }

    /// "r1c1 and r1c2, which take two of the digits 1, 2 and 3".
    pub(super) fn introduce(&self) -> Phrase {
        match self.size {
            1 => say::als_of_one_cell(self.cells.first(), or(self.digits.digits())),
            size => say::als_of_cells(
                and(self.cells.iter()),
                Count(size),
                and(self.digits.digits()),
            ),
        }
    }
}
