//! A whisper line: each digit differs from the next by at least the value.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the least difference, which is 5 for German whispers"),
    ..Definition::new("whisper", "whisper line", Cells::Path, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::DifferByAtLeast(it.capped_value()), out);
}
