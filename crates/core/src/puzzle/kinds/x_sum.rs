//! An X-sum: the first digit says how many cells, itself among them, have a given sum.

use crate::puzzle::combinations::{COMBINATION_DIGITS, combinations, fit_combination};
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bits, digit_of, highest_digit};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the sum"),
    check,
    ..Definition::new("x_sum", "X-sum", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let has_combinations = it.is_in_line() && it.size <= COMBINATION_DIGITS;
    out.filtered(
        it.cells,
        Box::new(XSum {
            total: it.value.into(),
            has_combinations,
            range: it.range,
        }),
    );
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.cells.len(), it.size, "cells")
}

struct XSum {
    total: i64,
    range: DigitRange,
    /// Its digits differ, and are in the table of combinations.
    has_combinations: bool,
}

impl XSum {
    /// Adds to `possible` what the cells after the `first` digit can hold, if they can make the sum.
    fn add_digits(&self, first: u32, others: &[u32], possible: &mut [u32]) -> bool {
        let count = usize::from(self.range.digit(digit_of(first))) - 1;
        let (rest, mut sets) = (
            self.range
                .rank_sum(self.total - count as i64 - 1, count as i32),
            [0; MAX_SIZE],
        );
        let sets = &mut sets[..count];
        sets.copy_from_slice(&others[..count]);
        let mut outside = 0;
        if self.has_combinations {
            let (union, shared) = sets.iter().fold((0, 0), |(union, shared), set| {
                (union | set, shared | (union & set))
            });
            for combination in combinations(union & !first, count, rest) {
                let free = !(combination | first);
                if others[count..].iter().all(|cell| cell & free != 0)
                    && fit_combination(combination, sets, shared, possible)
                {
                    outside |= free;
                }
            }
        } else {
            let bound = |end: fn(u32) -> u8| sets.iter().map(|&it| i64::from(end(it))).sum::<i64>();
            if (bound(digit_of)..=bound(highest_digit)).contains(&rest) {
                possible
                    .iter_mut()
                    .zip(sets)
                    .for_each(|(cell, set)| *cell |= *set);
                outside = u32::MAX;
            }
        }
        possible[count..]
            .iter_mut()
            .for_each(|cell| *cell |= outside);
        outside != 0
    }
}

impl Filter for XSum {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let firsts = candidates[0] & (all_digits(candidates.len()) << self.range.shift());
        let (first, others) = candidates.split_first_mut()?;
        let mut possible = [0; MAX_SIZE];
        *first = bits(firsts)
            .filter(|&it| self.add_digits(it, others, &mut possible))
            .sum();
        others
            .iter_mut()
            .zip(possible)
            .for_each(|(cell, possible)| *cell &= possible);
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let count = usize::from(digits[0]);
        let Some(summed) = digits.get(..count) else {
            return Some(format!("has fewer than {count} cells"));
        };
        let sum: i64 = summed.iter().map(|&it| i64::from(it)).sum();
        (sum != self.total).then(|| {
            format!(
                "sums to {sum} in its first {count} cells, not {}",
                self.total
            )
        })
    }

    fn cost(&self, cells: usize) -> usize {
        cells * cells * self.range.count() * self.range.count().saturating_sub(8).max(1)
    }
}
