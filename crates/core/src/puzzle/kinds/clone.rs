//! A clone: two shapes, listed one after the other, hold the same digits cell for cell.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new("clone", "clone", Cells::Halves, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let (shape, copy) = it.cells.split_at(it.cells.len() / 2);
    for (&first, &second) in shape.iter().zip(copy).filter(|(a, b)| a != b) {
        out.related([first, second], Relation::Equal);
    }
}
