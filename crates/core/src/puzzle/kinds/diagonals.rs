//! Sudoku X: no digit repeats on either long diagonal.

use super::{falling_diagonal, rising_diagonal};
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: falling_diagonal::check,
    ..Definition::new("diagonals", "diagonal rule", Cells::None, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    falling_diagonal::require(it, out);
    rising_diagonal::require(it, out);
}
