//! A maximum: the first cell is above each of the others, which are usually its neighbours.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition =
    Definition::new("maximum", "maximum", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for &other in &it.cells[1..] {
        out.related([it.cells[0], other], Relation::Falling);
        out.implied_distinct(&[it.cells[0], other]);
    }
}
