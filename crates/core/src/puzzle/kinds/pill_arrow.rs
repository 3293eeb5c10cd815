//! A pill arrow: the first cells, as many as the value, spell the sum of the others in decimal.

use crate::puzzle::definition::{Cells, Definition, Instance, Value};
use crate::puzzle::digit_set::{all_digits, bits, digit_of, highest_digit};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::requirements::{Filter, Requirements};

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the number of cells in its pill"),
    check,
    ..Definition::new("pill_arrow", "pill arrow", Cells::AtLeast(3), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let pill = it.value as usize;
    // On a large board, only the leading place of a number can hold 10 or more.
    for &cell in &it.cells[1..pill] {
        out.within(cell, all_digits(9));
    }
    out.filtered(it.cells, Box::new(PillArrow { pill }));
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let (field, cause) = match it.value {
        3 if it.cells.len() == 3 => (
            "cells",
            "the pill takes all 3, and leaves none to sum".into(),
        ),
        2 | 3 => return Ok(()),
        other => ("value", format!("a pill has 2 or 3 cells, not {other}")),
    };
    Err(InvalidPuzzle::new(field, cause))
}

struct PillArrow {
    /// The number of cells in the pill.
    pill: usize,
}

impl PillArrow {
    /// What a cell's digit is multiplied by, so that all the products sum to 0.
    fn weight(&self, index: usize) -> i32 {
        match self.pill.checked_sub(index + 1) {
            Some(place) => 10i32.pow(place as u32),
            None => -1,
        }
    }

    /// The least and the greatest product of a cell.
    fn bounds(&self, index: usize, cell: u32) -> [i32; 2] {
        let ends = [digit_of(cell), highest_digit(cell)];
        let [a, b] = ends.map(|digit| self.weight(index) * i32::from(digit));
        [a.min(b), a.max(b)]
    }
}

impl Filter for PillArrow {
    fn narrow(&self, candidates: &mut [u32]) -> Option<u32> {
        let (mut least, mut most) = (0, 0);
        for (index, &cell) in candidates.iter().enumerate() {
            let [low, high] = self.bounds(index, cell);
            (least, most) = (least + low, most + high);
        }
        for (index, cell) in candidates.iter_mut().enumerate() {
            let ([low, high], weight) = (self.bounds(index, *cell), self.weight(index));
            let others = least - low..=most - high;
            let fits = |&it: &u32| others.contains(&(-weight * i32::from(digit_of(it))));
            *cell = bits(*cell).filter(fits).sum();
        }
        Some(0)
    }

    fn fault(&self, digits: &[u8]) -> Option<String> {
        let (pill, shaft) = digits.split_at(self.pill);
        let number = pill
            .iter()
            .fold(0, |number, &it| 10 * number + u32::from(it));
        let sum: u32 = shaft.iter().map(|&it| u32::from(it)).sum();
        (sum != number).then(|| format!("sums to {sum}, but its pill reads {number}"))
    }
}
