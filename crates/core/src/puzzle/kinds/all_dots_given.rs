//! Kropki's negative rule: neighbours with no dot fit neither dot.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_dots_given",
    "rule that all dots are given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.unmarked_neighbours(Some(Mark::Dot)) {
        out.related(pair, Relation::NoDot);
    }
}
