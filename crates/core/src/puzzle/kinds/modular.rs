//! A modular line: any so many cells in a row leave different remainders by that number.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Classes;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the number to divide by"),
    check,
    ..Definition::new("modular", "modular line", Cells::Path, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_turns(it.value as usize, Classes::Remainders(it.value as u8), out);
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.value as usize, it.size, "value")
}
