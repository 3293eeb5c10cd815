//! A group of constraints that all hold, as one branch of a choice.

use crate::puzzle::definition::{Cells, Definition, Extra};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    extra: Extra::Constraints,
    ..Definition::new("and", "group of rules", Cells::OfInner, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    for inner in 0..it.inner_count {
        (it.require_inner)(inner, out);
    }
}
