//! XV's negative rule: neighbours with no X or V sum to neither 10 nor 5.

use super::ConstraintKind as Kind;
use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements, is_x_or_v};

pub(super) const KIND: Definition = Definition::new(
    "all_xv_given",
    "rule that every X and V is given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let is_mark = |kind, value| match kind {
        Kind::X | Kind::V => true,
        Kind::Sum => is_x_or_v(value),
        _ => false,
    };
    for pair in it.unmarked_neighbours(is_mark) {
        out.related(pair, Relation::NoXOrV);
    }
}
