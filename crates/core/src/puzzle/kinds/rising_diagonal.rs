//! No digit repeats on the diagonal from the bottom left to the top right.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new(
    "rising_diagonal",
    "rising diagonal rule",
    Cells::None,
    require,
);

pub(super) fn require(it: &Instance, out: &mut dyn Requirements) {
    let size = it.size as CellIndex;
    out.distinct(&Vec::from_iter(
        (0..size).map(|row| row * size + size - 1 - row),
    ));
}
