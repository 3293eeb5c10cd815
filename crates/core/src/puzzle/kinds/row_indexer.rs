//! A row indexer: if a cell in row r holds x, row x of its column holds r.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("row_indexer", "row indexer", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let size = it.size;
    it.index_within(
        |cell| (0..size).map(move |row| row * size + cell % size),
        out,
    );
}
