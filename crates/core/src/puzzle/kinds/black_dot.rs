//! Kropki's black dot: a digit and its double.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    mark: |_| Some(Mark::Dot),
    ..Definition::new("black_dot", "black dot", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Double, out);
}
