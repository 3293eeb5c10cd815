//! A column indexer: if a cell in column c holds x, column x of its row holds c.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new(
    "column_indexer",
    "column indexer",
    Cells::AtLeast(1),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let size = it.size;
    it.index_within(
        |cell| (0..size).map(move |column| cell / size * size + column),
        out,
    );
}
