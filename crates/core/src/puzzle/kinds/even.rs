//! Cells with even digits.

use super::odd::ODD_DIGITS;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("even", "even mark", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for &cell in it.cells {
        out.within(cell, !ODD_DIGITS);
    }
}
