//! Global mod: every 2×2 has a digit with each remainder by 3.

use super::global_entropy::require_in_squares;
use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Classes;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("global_mod", "global mod rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    require_in_squares(it, Classes::Remainders(3), out);
}
