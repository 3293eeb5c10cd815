//! A double arrow: its two ends have the same sum as the cells between them.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("double_arrow", "double arrow", Cells::AtLeast(3), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    if let [first, inner @ .., last] = it.cells {
        out.equal_sums(&[*first, *last], inner);
    }
}
