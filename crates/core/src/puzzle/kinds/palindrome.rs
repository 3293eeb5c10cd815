//! A palindrome: the line reads the same from either end.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition =
    Definition::new("palindrome", "palindrome", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let mirrored = it.cells.iter().zip(it.cells.iter().rev());
    for (&first, &second) in mirrored.take(it.cells.len() / 2) {
        out.related([first, second], Relation::Equal);
    }
}
