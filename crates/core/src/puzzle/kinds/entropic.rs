//! An entropic line: any three cells in a row have a digit from each third of the digits.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Classes;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new("entropic", "entropic line", Cells::Path, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_turns(3, Classes::Thirds(it.range), out);
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.needs(it.size.is_multiple_of(3), "a size that divides by 3")
}
