//! A numbered room: the first digit says in which cell a given digit is.

use super::skyscraper::check;
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("the digit that is pointed to"),
    check,
    ..Definition::new("numbered_room", "numbered room", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.index(it.cells[0], it.cells, it.value as u8, out);
}
