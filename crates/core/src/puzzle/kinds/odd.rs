//! Cells with odd digits.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new("odd", "odd mark", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for &cell in it.cells {
        out.within(cell, it.range.ranks_where(|digit| digit % 2 == 1));
    }
}
