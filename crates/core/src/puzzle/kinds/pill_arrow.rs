//! A pill arrow: the first cells, as many as the value, spell the sum of the others in decimal.

use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("the number of cells in its pill"),
    check,
    ..Definition::new("pill_arrow", "pill arrow", Cells::AtLeast(3), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let pill = it.value as usize;
    // On a large board, only the leading place of a number can hold 10 or more.
    for &cell in &it.cells[1..pill] {
        out.within(cell, it.range.ranks_where(|digit| digit <= 9));
    }
    let weight = |index: usize| {
        pill.checked_sub(index + 1)
            .map_or(-1, |place| 10i32.pow(place as u32))
    };
    let weights = Vec::from_iter((0..it.cells.len()).map(weight));
    out.weighted_sum(it.cells, &weights, 0, &|digits, excess| {
        let sum: i64 = digits[pill..].iter().map(|&it| i64::from(it)).sum();
        format!("sums to {sum}, but its pill reads {}", sum + excess)
    });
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
