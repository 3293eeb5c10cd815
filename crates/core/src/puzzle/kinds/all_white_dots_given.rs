//! Half of Kropki's negative rule: neighbours with no dot are not consecutive.

use super::all_dots_given::is_dot;
use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_white_dots_given",
    "rule that all white dots are given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.unmarked_neighbours(is_dot) {
        out.related(pair, Relation::NotConsecutive);
    }
}
