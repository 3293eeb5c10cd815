//! The few things that any constraint is made of.
//!
//! A kind of constraint states its meaning once, as calls to [`Requirements`]. The solver listens
//! to build its model, and the checker listens to find what a filled cell breaks.

use super::position::CellIndex;

pub(crate) trait Requirements {
    /// The cell holds one of `digits`.
    fn within(&mut self, cell: CellIndex, digits: u32);

    /// No digit repeats among the cells.
    fn distinct(&mut self, cells: &[CellIndex]);

    /// As `distinct`, where it follows from the rest. It only helps the solver.
    fn implied_distinct(&mut self, _cells: &[CellIndex]) {}

    /// The digits of two different cells, in this order, are in the relation.
    fn related(&mut self, cells: [CellIndex; 2], relation: Relation);

    /// The digits sum to `total`. No cell is listed twice.
    fn sum(&mut self, cells: &[CellIndex], total: u32);

    /// The digits of both parts have the same sum. No cell is listed twice.
    fn equal_sums(&mut self, first: &[CellIndex], second: &[CellIndex]);

    /// The digits pass a test of the kind's own. No cell is listed twice.
    fn filtered(&mut self, cells: &[CellIndex], filter: Box<dyn Filter>);
}

/// What may stand in two cells.
#[derive(Clone, Copy)]
pub(crate) struct Relation {
    /// Of the two digits and `value`.
    pub(crate) holds: fn(u32, u32, u32) -> bool,
    pub(crate) value: u32,
    /// What two digits do that are not in it: "do not rise". With `value`, it tells relations apart.
    pub(crate) fault: &'static str,
}

impl Relation {
    pub(super) const fn new(holds: fn(u32, u32, u32) -> bool, fault: &'static str) -> Self {
        Self {
            holds,
            value: 0,
            fault,
        }
    }

    pub(crate) fn allows(self, first: u8, second: u8) -> bool {
        (self.holds)(first.into(), second.into(), self.value)
    }
}

/// A rule that is none of the above.
pub(crate) trait Filter: Send + Sync {
    /// Removes candidates that cannot be part of any digits that pass, and returns the digits that
    /// must occur among the cells. `None`, or an emptied cell, means that no digits can pass.
    ///
    /// No cell is empty at first. It may leave too many candidates, unless every cell has only one.
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32>;

    /// What is wrong with the digits of all the cells, if anything is: "has no 5".
    fn fault(&self, digits: &[u8]) -> Option<String>;

    /// If all that it demands of so many different cells is that they hold one of some sets of
    /// digits, no more than the size: those sets. It only helps the solver.
    fn digit_sets(&self, _cells: usize) -> Option<Vec<u32>> {
        None
    }

    /// About how many candidates `narrow` looks at, for so many cells.
    fn cost(&self, cells: usize) -> usize {
        4 * cells
    }
}
