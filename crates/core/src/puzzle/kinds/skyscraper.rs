//! A skyscraper clue: the number of digits that are higher than all before them.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{all_digits, bit};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::{above, below};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the number of digits that are seen"),
    check,
    ..Definition::new("skyscraper", "skyscraper clue", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let filter = Skyscraper {
        range: it.range,
        count: it.capped_value().into(),
        is_house: it.is_in_line() && it.cells.len() == it.size,
    };
    out.filtered(it.cells, Box::new(filter));
}

struct Skyscraper {
    range: DigitRange,
    count: usize,
    /// Its cells hold every digit once.
    is_house: bool,
}

impl Skyscraper {
    /// Of the highest digits so far, those that `cell` can stand behind.
    fn hiding(&self, cell: u32) -> u32 {
        let lowest = cell & cell.wrapping_neg();
        (lowest << u32::from(self.is_house)).wrapping_neg()
    }
}

impl Filter for Skyscraper {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        // After each cell, and for each number of digits seen: what the highest may be.
        let mut highest = [[0; MAX_SIZE + 2]; MAX_SIZE];
        // A 0 is never seen.
        let (zero, fewest) = (u32::from(self.range.shift()), self.range.lowest().into());
        highest[0][..2].copy_from_slice(&[candidates[0] & zero, candidates[0] & !zero]);
        for (index, &cell) in candidates.iter().enumerate().skip(1) {
            // In a house, the highest of so many digits is at least their number.
            let possible = if self.is_house {
                !all_digits(index)
            } else {
                u32::MAX
            };
            for seen in fewest..=self.count {
                let before = &highest[index - 1];
                let lower = seen.checked_sub(1).map_or(0, |it| before[it]);
                highest[index][seen] =
                    possible & ((before[seen] & self.hiding(cell)) | (cell & above(lower)));
            }
        }
        let mut wanted = [0; MAX_SIZE + 3];
        let last = if self.is_house {
            bit(self.range.count() as u8)
        } else {
            u32::MAX
        };
        wanted[self.count] = highest[candidates.len() - 1][self.count] & last;
        for index in (1..candidates.len()).rev() {
            let (cell, mut kept) = (candidates[index], 0);
            for seen in fewest..=self.count {
                let before = highest[index - 1][seen];
                let hiding = before & wanted[seen] & self.hiding(cell);
                let visible = cell & wanted[seen + 1] & above(before);
                kept |= visible | below(hiding << u32::from(!self.is_house));
                wanted[seen] = hiding | (before & below(visible));
            }
            candidates[index] &= kept;
        }
        candidates[0] = wanted[0] | wanted[1];
        Some(0)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let is_seen = |&index: &usize| digits[..index].iter().max().unwrap_or(&0) < &digits[index];
        let seen = (0..digits.len()).filter(is_seen).count();
        (seen != self.count).then(|| format!("sees {seen}, not {}", self.count))
    }

    fn cost(&self, cells: usize) -> usize {
        60 + 8 * cells * self.count
    }
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.cells.len(), it.size, "cells")?;
    it.has_at_most(it.value as usize, it.range.highest().into(), "value")
}
