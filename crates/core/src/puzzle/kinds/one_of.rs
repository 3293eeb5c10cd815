//! Cells that each hold one of some digits, as a given does within a choice.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::bit;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    ..Definition::new("one_of", "cell", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let digits = it.ranks.iter().fold(0, |set, &digit| set | bit(digit));
    it.cells.iter().for_each(|&cell| out.within(cell, digits));
}
