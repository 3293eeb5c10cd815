//! XV's negative rule: neighbours with no X or V sum to neither 10 nor 5.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, Mark};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_xv_given",
    "rule that every X and V is given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.unmarked_neighbours(Some(Mark::XOrV)) {
        out.related(pair, Relation::NoXOrV);
    }
}
