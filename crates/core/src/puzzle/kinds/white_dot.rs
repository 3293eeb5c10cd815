//! Kropki's white dot: two consecutive digits.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    mark: |_| Some(Mark::Dot),
    ..Definition::new("white_dot", "white dot", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Consecutive, out);
}
