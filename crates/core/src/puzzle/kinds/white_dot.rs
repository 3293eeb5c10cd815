//! Kropki's white dot: two consecutive digits.

use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new("white_dot", "white dot", Cells::Two, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let relation = Relation::new(|a, b, _| a.abs_diff(b) == 1, "are not consecutive");
    it.relate_in_order(relation, out);
}
