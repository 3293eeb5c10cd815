//! Kropki's negative rule: neighbours with no dot fit neither dot.

use super::ConstraintKind as Kind;
use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "all_dots_given",
    "rule that all dots are given",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.unmarked_neighbours(is_dot) {
        out.related(pair, Relation::NoDot);
    }
}

pub(super) fn is_dot(kind: Kind, _value: u32) -> bool {
    matches!(
        kind,
        Kind::WhiteDot | Kind::BlackDot | Kind::Difference | Kind::Ratio
    )
}
