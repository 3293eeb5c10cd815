//! An inequality sign: the first of two digits is the greater.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition =
    Definition::new("greater_than", "greater-than sign", Cells::Two, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Falling, out);
    out.implied_distinct(it.cells);
}
