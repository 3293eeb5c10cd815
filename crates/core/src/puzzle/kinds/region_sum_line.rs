//! A region sum line: each stretch within one region has the same sum.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::{Instance, equate_sums};
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check: |it| it.needs(!it.geometry.shape.no_houses, "a board with regions"),
    ..Definition::new(
        "region_sum_line",
        "region sum line",
        Cells::AtLeast(1),
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    let region = |cell: CellIndex| it.houses.regions.numbers[usize::from(cell)];
    let stretches: Vec<_> = it.cells.chunk_by(|&a, &b| region(a) == region(b)).collect();
    equate_sums(&stretches, out);
}
