//! A white dot with a number: two digits that differ by the value.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the difference"),
    mark: |_| Some(Mark::Dot),
    ..Definition::new("difference", "difference dot", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::DifferBy(it.capped_value()), out);
}
