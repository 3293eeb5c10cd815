//! A group of cells in which no digit repeats, such as an extra region.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("all_different", "group", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
}
