//! Groups of cells that all have the same sum.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::{Instance, equate_sums};
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    has_lengths: true,
    check,
    ..Definition::new(
        "equal_sums",
        "set of equal sums",
        Cells::AtLeast(2),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    equate_sums(&Vec::from_iter(it.groups()), out);
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let cause = || InvalidPuzzle::new("lengths", "equal_sums needs two or more groups");
    (it.groups().count() > 1).then_some(()).ok_or_else(cause)
}
