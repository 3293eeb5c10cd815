//! A whisper line: each digit differs from the next by at least the value.

use crate::puzzle::definition::{Cells, Definition, Instance, Value};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the least difference, which is 5 for German whispers"),
    ..Definition::new("whisper", "whisper line", Cells::Path, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let relation = Relation {
        holds: |a, b, least| a.abs_diff(b) >= least,
        value: it.value,
        fault: "are too close",
    };
    it.relate_in_order(relation, out);
}
