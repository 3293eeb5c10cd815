//! A box indexer: if the n-th cell of a region holds x, the x-th cell of that region holds n.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("box_indexer", "box indexer", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let size = it.size;
    it.index_within(
        |cell| (0..size * size).filter(move |&other| it.regions[other] == it.regions[cell]),
        out,
    );
}
