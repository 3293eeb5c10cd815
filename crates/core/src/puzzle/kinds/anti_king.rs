//! Anti-king: cells that touch at a corner differ.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("anti_king", "anti-king rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.pairs(&[(1, -1), (1, 1)]) {
        out.distinct(&pair);
    }
}
