//! A black dot with a number: one of two digits is the other times the value.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the ratio"),
    mark: |_| Some(Mark::Dot),
    ..Definition::new("ratio", "ratio dot", Cells::Two, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Ratio(it.capped_value()), out);
}
