//! A thermometer: the digits rise from the bulb, which is the first cell.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition =
    Definition::new("thermo", "thermometer", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::Rising, out);
    out.implied_distinct(it.cells);
}
