//! A group for custom rules: every two cells, the earlier first, hold one of the listed pairs.

use super::pair_table;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::{Instance, every_two};
use crate::puzzle::position::MAX_SIZE;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    has_digits: true,
    has_lengths: true,
    check,
    ..Definition::new("all_pairs_table", "group of pairs", Cells::Any(2), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    pair_table::require_pairs(it, it.groups().flat_map(every_two), out);
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.groups()
        .try_for_each(|group| it.has_at_most(group.len(), MAX_SIZE, "cells"))?;
    pair_table::check(it)
}
