//! XV's negative rule: neighbours with no X or V sum to neither 10 nor 5.

use super::sum;
use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_xv_given",
    "rule that every X and V is given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let relation = Relation::new(|a, b, _| !is_x_or_v(a + b), "would have an X or a V");
    for pair in it.unmarked_neighbours(|kind, value| kind == sum::KIND.name && is_x_or_v(value)) {
        out.related(pair, relation);
    }
}

fn is_x_or_v(total: u32) -> bool {
    total == 5 || total == 10
}
