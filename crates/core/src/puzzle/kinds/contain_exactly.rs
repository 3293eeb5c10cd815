//! A group in which each listed digit occurs exactly as often as it is listed.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::bit;
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    ..Definition::new("contain_exactly", "group", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let mut listed = [0; MAX_SIZE + 1];
    it.ranks
        .iter()
        .for_each(|&digit| listed[usize::from(digit)] += 1);
    let counts = (0..)
        .zip(listed)
        .filter(|it| it.1 > 0)
        .map(|(digit, count)| Count::exactly(count, bit(digit)));
    out.filtered(it.cells, Box::new(Counts(counts.collect())));
}
