//! A hidden skyscraper clue: the first digit that has a higher one before it.

use super::skyscraper::check;
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::filters::{above, below};
use crate::puzzle::instance::Instance;
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::OfDigits("the first digit that is hidden"),
    check,
    ..Definition::new(
        "hidden_skyscraper",
        "hidden skyscraper clue",
        Cells::AtLeast(1),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(
        it.cells,
        Box::new(FirstHidden {
            rank: it.range.rank(it.value as u8),
            is_in_line: it.is_in_line(),
        }),
    );
}

struct FirstHidden {
    rank: u8,
    /// No digit repeats among its cells.
    is_in_line: bool,
}

/// The digits never fall up to some cell, which holds the hidden digit. After that they are free.
impl Filter for FirstHidden {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (hidden, tie) = (bit(self.rank), u32::from(!self.is_in_line));
        let others = if self.is_in_line { !hidden } else { u32::MAX };
        // For each cell: what it may hold if none so far is hidden, and whether it may be the first.
        let (mut rising, mut may_be_first) = ([0; MAX_SIZE + 1], [false; MAX_SIZE + 1]);
        rising[0] = candidates[0] & others;
        for (index, &cell) in candidates.iter().enumerate().skip(1) {
            let before = rising[index - 1];
            rising[index] = cell & others & (above(before) | (before * tie));
            may_be_first[index] = cell & hidden != 0 && before & above(hidden) != 0;
        }
        let (earliest, mut after) = (may_be_first.iter().position(|&it| it)?, 0);
        for (index, cell) in candidates.iter_mut().enumerate().rev() {
            let hiding = above(hidden) * u32::from(may_be_first[index + 1]);
            after = rising[index] & (hiding | below(after) | (after * tie));
            *cell &= after
                | (hidden * u32::from(may_be_first[index]))
                | (others * u32::from(index > earliest));
        }
        Some(hidden)
    }

    fn fault(&self, ranks: &[u8], range: DigitRange) -> Option<String> {
        let digits = &range.digits_of(ranks)[..];
        let wanted = range.digit(self.rank);
        match digits.windows(2).find(|it| it[1] < it[0]) {
            None => Some("hides no digit".into()),
            Some(pair) => {
                (pair[1] != wanted).then(|| format!("first hides {}, not {wanted}", pair[1]))
            }
        }
    }

    fn cost(&self, cells: usize) -> usize {
        12 * cells
    }
}
