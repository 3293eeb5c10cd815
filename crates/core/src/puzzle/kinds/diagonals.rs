//! Sudoku X: no digit repeats on either long diagonal.

use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("diagonals", "diagonal rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let size = it.size as CellIndex;
    out.distinct(&Vec::from_iter((0..size).map(|row| row * size + row)));
    out.distinct(&Vec::from_iter(
        (0..size).map(|row| row * size + size - 1 - row),
    ));
}
