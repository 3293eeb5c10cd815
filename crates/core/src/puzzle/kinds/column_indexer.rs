//! A column indexer: if a cell in column c holds x, column x of its row holds c.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: |it| it.needs_houses(),
    ..Definition::new(
        "column_indexer",
        "column indexer",
        Cells::AtLeast(1),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.index_within(&[HouseKind::Row], out);
}
