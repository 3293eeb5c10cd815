//! A table, for custom rules: the cells hold one of the listed tuples.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::bit;
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    check,
    ..Definition::new("table", "table", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(it.cells, Box::new(Table(it.ranks.into())));
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let (digits, cells) = (it.ranks.len(), it.cells.len());
    if digits.is_multiple_of(cells) {
        return Ok(());
    }
    let cause = format!("{digits} digits are not a whole number of tuples for {cells} cells");
    Err(InvalidPuzzle::new("digits", cause))
}

/// The tuples, one after another.
struct Table(Box<[u8]>);

impl Filter for Table {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (mut possible, mut required) = (vec![0; candidates.len()], u32::MAX);
        for tuple in self.0.chunks_exact(candidates.len()) {
            if tuple
                .iter()
                .zip(&*candidates)
                .all(|(&digit, cell)| cell & bit(digit) != 0)
            {
                let mut digits = 0;
                for (cell, &digit) in possible.iter_mut().zip(tuple) {
                    *cell |= bit(digit);
                    digits |= bit(digit);
                }
                required &= digits;
            }
        }
        candidates.copy_from_slice(&possible);
        (possible[0] != 0).then_some(required)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let is_listed = self.0.chunks_exact(ranks.len()).any(|it| it == ranks);
        (!is_listed).then(|| "does not list these digits".into())
    }

    fn cost(&self, _: usize) -> usize {
        self.0.len()
    }
}
