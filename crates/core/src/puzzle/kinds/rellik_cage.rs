//! A rellik cage: no digit repeats, and no choice of its digits has a given sum.

use super::sum_line::check;
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bits, digit_of};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the sum that is forbidden"),
    check,
    ..Definition::new("rellik_cage", "rellik cage", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    out.filtered(
        it.cells,
        Box::new(Rellik {
            total: it.value,
            range: it.range,
        }),
    );
}

struct Rellik {
    total: u32,
    range: DigitRange,
}

/// The sums that a choice of `digits` can have: bit n stands for n.
fn sums(digits: impl Iterator<Item = u8>) -> u128 {
    digits.fold(1, |sums, digit| sums | sums << digit)
}

impl Filter for Rellik {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let filled = sums(
            candidates
                .iter()
                .filter(|it| it.is_power_of_two())
                .map(|&it| self.range.digit(digit_of(it))),
        );
        for cell in candidates.iter_mut().filter(|it| !it.is_power_of_two()) {
            *cell = bits(*cell)
                .filter(|&it| (filled << self.range.digit(digit_of(it))) >> self.total & 1 == 0)
                .sum();
        }
        (filled >> self.total & 1 == 0).then_some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        (sums(digits.iter().copied()) >> self.total & 1 == 1)
            .then(|| format!("has digits that sum to {}", self.total))
    }

    fn cost(&self, cells: usize) -> usize {
        20 * cells
    }
}
