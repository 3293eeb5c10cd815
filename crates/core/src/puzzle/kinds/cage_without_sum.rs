//! A killer's cage that shows no sum: its digits differ.

use super::all_different;
use crate::puzzle::definition::{Cells, Definition};

pub(super) const KIND: Definition = Definition::new(
    "cage_without_sum",
    "cage",
    Cells::AtLeast(1),
    all_different::KIND.require,
);
