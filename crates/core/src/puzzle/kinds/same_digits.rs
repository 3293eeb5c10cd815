//! Groups of one length that each hold the same digits, as often and in any order.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bits;
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the number of groups"),
    check,
    ..Definition::new("same_digits", "set of like groups", Cells::Any(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(
        it.cells,
        Box::new(SameDigits {
            length: it.cells.len() / it.value as usize,
        }),
    );
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let (cells, groups) = (it.cells.len(), it.value as usize);
    let cause = || {
        InvalidPuzzle::new(
            "value",
            format!("{cells} cells cannot be cut into {groups} equal groups"),
        )
    };
    cells.is_multiple_of(groups).then_some(()).ok_or_else(cause)
}

pub(super) struct SameDigits {
    pub(super) length: usize,
}

impl Filter for SameDigits {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let count = |digits| {
            let ranges = candidates
                .chunks(self.length)
                .map(|group| Count::range(digits, group));
            let (least, most) = ranges.fold((0, usize::MAX), |all, it| {
                (all.0.max(it.0), all.1.min(it.1))
            });
            Count {
                digits,
                least,
                most,
            }
        };
        let counts = Counts(
            bits(candidates.iter().fold(0, |union, cell| union | cell))
                .map(count)
                .collect(),
        );
        candidates
            .chunks_mut(self.length)
            .try_fold(0, |_, group| counts.narrow(group))
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let count = |group: &[u8], digit| group.iter().filter(|&it| it == digit).count();
        let first = &digits[..self.length];
        digits
            .chunks(self.length)
            .zip(1..)
            .find_map(|(group, number)| {
                let digit = first
                    .iter()
                    .find(|&it| count(group, it) != count(first, it))?;
                Some(format!(
                    "holds {digit} more or less often in group {number} than in group 1"
                ))
            })
    }

    fn cost(&self, cells: usize) -> usize {
        100 * cells
    }
}
