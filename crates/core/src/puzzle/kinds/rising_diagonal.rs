//! No digit repeats on the diagonal from the bottom left to the top right.

use super::falling_diagonal::check;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "rising_diagonal",
        "rising diagonal rule",
        Cells::None,
        require,
    )
};

pub(super) fn require(it: &Instance, out: &mut dyn Requirements) {
    let side = it.geometry.shape.rows;
    for &corner in it.geometry.corners() {
        let cells = (0..side).map(|row| it.geometry.in_grid(corner, row, side - 1 - row));
        out.distinct(&Vec::from_iter(cells));
    }
}
