//! A V: two digits that sum to 5.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    mark: |_| Some(Mark::XOrV),
    ..Definition::new("v", "V", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.sum(it.cells, 5);
}
