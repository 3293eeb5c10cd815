//! A sum line that is closed, so that its first piece may start anywhere.

use super::sum_line::{Pieces, check};
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the sum of each piece"),
    check,
    ..Definition::new("sum_loop", "sum loop", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(
        it.cells,
        Box::new(Pieces {
            total: it.value,
            range: it.range,
            is_loop: true,
        }),
    );
}
