//! A region sum line: each stretch within one region has the same sum.

use crate::puzzle::definition::{Cells, Definition, Instance};
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new(
    "region_sum_line",
    "region sum line",
    Cells::AtLeast(1),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let region = |cell: CellIndex| it.regions[usize::from(cell)];
    let stretches: Vec<_> = it.cells.chunk_by(|&a, &b| region(a) == region(b)).collect();
    for (index, first) in stretches.iter().enumerate() {
        for second in stretches[index + 1..].iter().take(REACH) {
            out.equal_sums(first, second);
        }
    }
}

/// Each stretch is tied to so many after it. One would do, but more tell the solver more.
const REACH: usize = 4;
