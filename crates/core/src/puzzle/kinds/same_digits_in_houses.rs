//! Where houses have fewer cells than there are digits: all the largest hold the same digits.

use super::same_digits::SameDigits;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: |it| it.needs_houses(),
    ..Definition::new(
        "same_digits_in_houses",
        "rule that houses hold the same digits",
        Cells::None,
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let mut length = 0;
    it.houses
        .for_each(false, |_, cells| length = length.max(cells.len()));
    let mut largest = Vec::new();
    it.houses.for_each(false, |_, cells| {
        if cells.len() == length && length < it.size {
            largest.push(cells.to_vec());
        }
    });
    // In short chains, so that no filter is large.
    for first in (0..largest.len().saturating_sub(1)).step_by(it.size) {
        let chain = &largest[first..largest.len().min(first + it.size + 1)];
        out.filtered(&chain.concat(), Box::new(SameDigits { length }));
    }
}
