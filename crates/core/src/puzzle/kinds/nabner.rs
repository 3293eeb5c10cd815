//! A nabner line: no two digits on it are equal or consecutive.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::{Instance, every_two};
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new("nabner", "nabner line", Cells::AtLeast(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    out.distinct(it.cells);
    for pair in every_two(it.cells) {
        out.related(pair, Relation::NotConsecutive);
    }
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.has_at_most(it.cells.len(), MAX_SIZE, "cells")
}
