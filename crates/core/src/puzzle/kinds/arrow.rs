//! An arrow: the circle, which is the first cell, holds the sum of the others.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new("arrow", "arrow", Cells::AtLeast(2), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let (circle, shaft) = it.cells.split_at(1);
    out.equal_sums(circle, shaft);
}
