//! No digit repeats on the diagonal from the top left to the bottom right.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "falling_diagonal",
        "falling diagonal rule",
        Cells::None,
        require,
    )
};

pub(super) fn require(it: &Instance, out: &mut dyn Requirements) {
    let side = it.geometry.shape.rows;
    for &corner in it.geometry.corners() {
        let cells = (0..side).map(|row| it.geometry.in_grid(corner, row, row));
        out.distinct(&Vec::from_iter(cells));
    }
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let shape = it.geometry.shape;
    it.needs(shape.rows == shape.columns, "as many rows as columns")
}
