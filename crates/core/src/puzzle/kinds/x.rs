//! An X: two digits that sum to 10.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    mark: |_| Some(Mark::XOrV),
    ..Definition::new("x", "X", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.sum(it.cells, 10);
}
