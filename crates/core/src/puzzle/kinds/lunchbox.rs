//! A lunchbox: no digit repeats, and those between its lowest and its highest have a given sum.

use super::sandwich;
use crate::puzzle::combinations::{COMBINATION_DIGITS, combinations};
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit, digit_of, highest_digit};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Any,
    check,
    ..Definition::new("lunchbox", "lunchbox", Cells::AtLeast(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    if it.cells.len() == it.size {
        return (sandwich::KIND.require)(it, out);
    }
    out.filtered(
        it.cells,
        Box::new(Lunchbox {
            total: it.value.into(),
            range: it.range,
        }),
    );
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.cells.len(), it.size, "cells")
}

struct Lunchbox {
    total: i64,
    range: DigitRange,
}

impl Lunchbox {
    /// Adds to `possible` what each cell can hold if the lowest digit is in the cell `low`, the highest in
    /// `high`, and the digits between them are the set `filling`.
    fn add_digits([low, high]: [usize; 2], filling: u32, candidates: &[u32], possible: &mut [u32]) {
        let (lows, highs) = match filling {
            0 => (candidates[low], candidates[high]),
            _ => (
                candidates[low] & (bit(digit_of(filling)) - 1),
                candidates[high] & !all_digits(highest_digit(filling).into()),
            ),
        };
        if lows == 0 || highs == 0 {
            return;
        }
        let [above, below] = [
            !all_digits(digit_of(lows).into()),
            bit(highest_digit(highs)) - 1,
        ];
        let kept = |index: usize| {
            candidates[index]
                & match index {
                    _ if index == low => lows & below,
                    _ if index == high => highs & above,
                    _ if (low.min(high)..low.max(high)).contains(&index) => filling,
                    _ => above & below & !filling,
                }
        };
        if (0..candidates.len()).all(|it| kept(it) != 0) {
            (0..candidates.len()).for_each(|it| possible[it] |= kept(it));
        }
    }
}

impl Filter for Lunchbox {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        if self.range.count() > COMBINATION_DIGITS {
            return self.judge_if_full(candidates, self.range);
        }
        let mut possible = [0; MAX_SIZE];
        for last in 1..candidates.len() {
            let mut union = 0;
            for first in (0..last).rev() {
                let count = last - first - 1;
                for filling in
                    combinations(union, count, self.range.rank_sum(self.total, count as i32))
                {
                    Self::add_digits([first, last], filling, candidates, &mut possible);
                    Self::add_digits([last, first], filling, candidates, &mut possible);
                }
                union |= candidates[first];
            }
        }
        candidates.copy_from_slice(&possible[..candidates.len()]);
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let (&low, &high) = digits.iter().min().zip(digits.iter().max())?;
        let [first, last] =
            [low, high].map(|end| digits.iter().position(|&it| it == end).unwrap_or(0));
        let inner = digits[first.min(last)..first.max(last)].iter().skip(1);
        let sum: i64 = inner.map(|&it| i64::from(it)).sum();
        (sum != self.total).then(|| {
            format!(
                "sums to {sum} between the {low} and the {high}, not {}",
                self.total
            )
        })
    }

    fn cost(&self, cells: usize) -> usize {
        (4 * cells * cells * cells) << (self.range.count().clamp(9, COMBINATION_DIGITS) - 9)
    }
}
