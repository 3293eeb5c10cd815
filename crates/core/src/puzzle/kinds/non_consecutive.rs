//! Non-consecutive: cells that share a side differ by more than 1, with or without a dot.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "non_consecutive",
    "non-consecutive rule",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.unmarked_neighbours(None) {
        out.related(pair, Relation::NotConsecutive);
    }
}
