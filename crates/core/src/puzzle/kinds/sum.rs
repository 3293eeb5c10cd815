//! A sum in which digits may repeat.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Requirements, is_x_or_v};

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("its total"),
    mark: |total| is_x_or_v(total).then_some(Mark::XOrV),
    ..Definition::new("sum", "sum", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.sum(it.cells, it.value);
}
