//! A killer's cage: different digits with a given sum.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("its sum; a cage without one is cage_without_sum"),
    ..Definition::new("cage", "cage", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    out.sum(it.cells, it.value);
}
