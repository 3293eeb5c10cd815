//! A box indexer: if the n-th cell of a region holds x, the x-th cell of that region holds n.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: |it| it.needs_houses(),
    ..Definition::new("box_indexer", "box indexer", Cells::AtLeast(1), require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.index_within(&[HouseKind::Box, HouseKind::Region], out);
}
