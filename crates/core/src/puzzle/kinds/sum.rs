//! A sum in which digits may repeat.

use crate::puzzle::definition::{Cells, Definition, Instance, Value};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("its total"),
    ..Definition::new("sum", "sum", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.sum(it.cells, it.value);
}
