//! A rellik cage: no digit repeats, and no choice of its digits has a given sum.

use super::sum_line::check;
use crate::puzzle::combinations::narrow_to_sets;
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bits, digit_of};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the sum that is forbidden"),
    check,
    ..Definition::new("rellik_cage", "rellik cage", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    let mut filter = Rellik {
        total: it.value,
        range: it.range,
        sets: None,
    };
    if it.size <= MAX_SIZE_FOR_SETS {
        let is_fit = |&set: &u32| {
            set.count_ones() as usize == it.cells.len()
                && !filter.reaches(it.range.to_digits(set).iter())
        };
        filter.sets = Some((1..=all_digits(it.size)).filter(is_fit).collect());
    }
    out.filtered(it.cells, Box::new(filter));
}

/// Up to this size, all the sets of digits that a cage may hold are listed.
const MAX_SIZE_FOR_SETS: usize = 10;

struct Rellik {
    total: u32,
    range: DigitRange,
    sets: Option<Vec<u32>>,
}

impl Rellik {
    fn reaches(&self, digits: impl Iterator<Item = u8>) -> bool {
        sums(digits) >> self.total & 1 == 1
    }
}

/// The sums that a choice of `digits` can have: bit n stands for n.
fn sums(digits: impl Iterator<Item = u8>) -> u128 {
    digits.fold(1, |sums, digit| sums | sums << digit)
}

impl Filter for Rellik {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        if let Some(sets) = &self.sets {
            return narrow_to_sets(candidates, sets.iter().copied());
        }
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
        self.reaches(digits.iter().copied())
            .then(|| format!("has digits that sum to {}", self.total))
    }

    fn cost(&self, cells: usize) -> usize {
        20 * cells + self.sets.as_ref().map_or(0, |it| it.len() * (2 + cells))
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.sets.as_ref().map_or(0, |it| 4 * it.capacity())
    }
}
