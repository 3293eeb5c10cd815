//! Non-consecutive: cells that share a side differ by more than 1, with or without a dot.

use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "non_consecutive",
    "non-consecutive rule",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let relation = Relation::new(|a, b, _| a.abs_diff(b) != 1, "are consecutive");
    for pair in it.unmarked_neighbours(|_, _| false) {
        out.related(pair, relation);
    }
}
