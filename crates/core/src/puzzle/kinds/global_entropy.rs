//! Global entropy: every 2×2 has a digit from each third of the digits.

use super::entropic::check;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Classes;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "global_entropy",
        "global entropy rule",
        Cells::None,
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    require_in_squares(it, Classes::Thirds(it.range), out);
}

/// Every 2×2 has a digit of each of three `classes`.
pub(super) fn require_in_squares(it: &Instance, classes: Classes, out: &mut dyn Requirements) {
    let count = |class| {
        let digits = it.range.ranks_where(|digit| classes.of(digit) == class);
        Count {
            digits,
            least: 1,
            most: 2,
        }
    };
    let counts = [0, 1, 2].map(count);
    for first in it.all_cells() {
        let square = (0..4).map(|at| it.geometry.step(first.into(), at / 2, at % 2));
        if let Some(cells) = square.collect::<Option<Vec<_>>>() {
            out.filtered(&cells, Box::new(Counts(counts.into())));
        }
    }
}
