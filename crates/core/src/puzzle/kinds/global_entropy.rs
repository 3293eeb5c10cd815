//! Global entropy: every 2×2 has a digit from each third of the digits.

use super::entropic::check;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::bit;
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
    require_in_squares(it, Classes::RunsOf(it.size as u8 / 3), out);
}

/// Every 2×2 has a digit of each of three `classes`.
pub(super) fn require_in_squares(it: &Instance, classes: Classes, out: &mut dyn Requirements) {
    let count = |class| {
        let digits = (1..=it.size as u8)
            .filter(|&digit| classes.of(digit) == class)
            .map(bit)
            .sum();
        Count {
            digits,
            least: 1,
            most: 2,
        }
    };
    let counts = [0, 1, 2].map(count);
    for [first, last] in it.pairs(&[(1, 1)]) {
        out.filtered(
            &[first, first + 1, last - 1, last],
            Box::new(Counts(counts.into())),
        );
    }
}
