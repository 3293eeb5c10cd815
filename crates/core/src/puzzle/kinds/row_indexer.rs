//! A row indexer: if a cell in row r holds x, row x of its column holds r.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: |it| it.needs_houses(),
    ..Definition::new("row_indexer", "row indexer", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.index_within(&[HouseKind::Column], out);
}
