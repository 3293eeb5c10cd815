//! Dutch flatmates: each 5 of a 9×9 has a 1 above it, a 9 below it, or both.

use std::iter::successors;
use std::sync::Arc;

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::{all_digits, bit};
use crate::puzzle::filters::Transitions;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new(
    "dutch_flatmates",
    "Dutch flatmates rule",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let [low, middle, high] = [1, it.size.div_ceil(2), it.size].map(|digit| bit(digit as u8));
    let other = all_digits(it.size) & !(low | middle);
    // The states: free, after a 1, and after a middle digit that needs the highest.
    let moves = vec![
        (0, other, 0),
        (0, low, 1),
        (0, middle, 2),
        (1, other | middle, 0),
        (1, low, 1),
        (2, high, 0),
    ];
    let machine = Arc::new(Transitions::new(vec![0], &[0, 1], moves));
    let board = it.geometry;
    for top in it
        .all_cells()
        .into_iter()
        .filter(|&it| board.step(it.into(), -1, 0).is_none())
    {
        let cells = Vec::from_iter(successors(Some(top), |&it| board.step(it.into(), 1, 0)));
        machine.require(
            &cells,
            Vec::new(),
            "is broken by a middle digit with no flatmate",
            out,
        );
    }
}
