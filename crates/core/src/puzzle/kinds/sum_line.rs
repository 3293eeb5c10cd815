//! A sum line: it can be cut into pieces that each have a given sum.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::digit_range::DigitRange;
use crate::puzzle::digit_set::{bit, bits, digit_of};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the sum of each piece"),
    check,
    ..Definition::new("sum_line", "sum line", Cells::AtLeast(1), require)
};

/// So that the sums of a piece so far fit the bits of a number.
const MAX_TOTAL: usize = 100;

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.filtered(
        it.cells,
        Box::new(Pieces {
            total: it.value,
            range: it.range,
            is_loop: false,
        }),
    );
}

pub(super) fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.value as usize, MAX_TOTAL, "value")
}

pub(super) struct Pieces {
    pub(super) total: u32,
    pub(super) range: DigitRange,
    /// A piece may run on from the last cell to the first.
    pub(super) is_loop: bool,
}

impl Pieces {
    /// Adds to `possible` the digits with which the piece at hand has the sum `start` both before the
    /// first cell and after the last. Bit n of a set of sums stands for n.
    fn add_digits(&self, start: u32, candidates: &[u32], possible: &mut [u32]) {
        let whole = 1u128 << self.total;
        let after = |sums: u128, digit: u32| {
            let sums = sums << self.range.digit(digit_of(digit));
            (sums & (whole - 1)) | u128::from(sums & whole != 0)
        };
        let mut reached = vec![1u128 << start];
        for (index, &cell) in candidates.iter().enumerate() {
            reached.push(bits(cell).fold(0, |sums, digit| sums | after(reached[index], digit)));
        }
        let mut wanted = reached[candidates.len()] & 1 << start;
        for (index, &cell) in candidates.iter().enumerate().rev() {
            // A piece that is whole is at 0 again, and stays there after a digit 0.
            let ends = wanted | ((wanted & 1) * whole);
            wanted = 0;
            for digit in bits(cell) {
                let sums = reached[index] & ends >> self.range.digit(digit_of(digit));
                possible[index] |= if sums == 0 { 0 } else { digit };
                wanted |= sums;
            }
        }
    }

    fn starts(&self) -> u32 {
        if self.is_loop { self.total } else { 1 }
    }
}

impl Filter for Pieces {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let mut possible = vec![0; candidates.len()];
        (0..self.starts()).for_each(|start| self.add_digits(start, candidates, &mut possible));
        candidates.copy_from_slice(&possible);
        // Zeros alone make no piece.
        let zero = u32::from(self.range.shift());
        candidates.iter().any(|&it| it != zero).then_some(0)
    }

    fn fault(&self, ranks: &[u8], _: DigitRange) -> Option<String> {
        let mut sets = Vec::from_iter(ranks.iter().map(|&it| bit(it)));
        (self.narrow(&mut sets).is_none() || sets.contains(&0))
            .then(|| format!("cannot be cut into pieces that each sum to {}", self.total))
    }

    fn cost(&self, cells: usize) -> usize {
        60 * cells * self.starts() as usize
    }
}
