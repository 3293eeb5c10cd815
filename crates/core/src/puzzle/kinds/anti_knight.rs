//! Anti-knight: cells that are a knight's move apart differ.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("anti_knight", "anti-knight rule", Cells::None, require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    for pair in it.pairs(&[(1, -2), (1, 2), (2, -1), (2, 1)]) {
        out.distinct(&pair);
    }
}
