//! A rank that other lines may share.

use super::full_rank::{check, require_rank};
use crate::puzzle::definition::{Cells, Definition, Value};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    value: Value::Positive("its place from 1"),
    check,
    ..Definition::new(
        "full_rank_with_ties",
        "rank clue",
        Cells::AtLeast(2),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    require_rank(it, true, out);
}
