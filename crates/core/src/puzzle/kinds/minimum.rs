//! A minimum: the first cell is below each of the others, which are usually its neighbours.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition =
    Definition::new("minimum", "minimum", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for &other in &it.cells[1..] {
        out.related([it.cells[0], other], Relation::Rising);
        out.implied_distinct(&[it.cells[0], other]);
    }
}
