//! Kropki's negative rule: neighbours with no dot fit neither dot.

use super::{black_dot, white_dot};
use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_dots_given",
    "rule that all dots are given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let is_dot = |kind: &str, _| [white_dot::KIND.name, black_dot::KIND.name].contains(&kind);
    for pair in it.unmarked_neighbours(is_dot) {
        out.related(pair, Relation::NoDot);
    }
}
