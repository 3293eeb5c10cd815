//! Cells that all hold the same digit.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "same_values",
    "set of equal cells",
    Cells::AtLeast(1),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Equal, out);
}
