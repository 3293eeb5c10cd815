//! A slow thermometer: the digits never fall.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::{Relation, Requirements};

pub(super) const KIND: Definition = Definition::new(
    "slow_thermo",
    "slow thermometer",
    Cells::AtLeast(2),
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    it.relate_in_order(Relation::NotFalling, out);
}
