//! A weighted sum, for custom rules: the digits, each times its weight, have a given sum.

use crate::puzzle::definition::{Cells, Definition, Extra, Value};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Any,
    extra: Extra::Weights,
    check,
    ..Definition::new("weighted_sum", "weighted sum", Cells::AtLeast(1), require)
};

/// The most that a weight may be above or below 0, so that no sum overflows.
const MAX_WEIGHT: u32 = 10_000;

fn require(it: &Instance, out: &mut dyn Requirements) {
    let fault = |_: &[u8], found| format!("comes to {found}, not {}", it.value);
    out.weighted_sum(it.cells, it.weights, it.value, &fault);
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    let (weights, cells) = (it.weights, it.cells.len());
    if weights.len() != cells {
        let cause = format!(
            "expected {cells}, one for each cell, found {}",
            weights.len()
        );
        return Err(InvalidPuzzle::new("weights", cause));
    }
    match weights.iter().position(|it| it.unsigned_abs() > MAX_WEIGHT) {
        Some(index) => Err(InvalidPuzzle::new(
            format!("weights[{index}]"),
            format!("a weight is from -{MAX_WEIGHT} to {MAX_WEIGHT}"),
        )),
        None => Ok(()),
    }
}
