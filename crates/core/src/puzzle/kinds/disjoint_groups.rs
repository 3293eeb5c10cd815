//! Disjoint groups: the n-th cells of all the regions, in row-major order, differ.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition::new(
    "disjoint_groups",
    "disjoint groups rule",
    Cells::None,
    require,
);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let (mut groups, mut seen) = (vec![Vec::new(); it.size], vec![0; it.size]);
    for (cell, &region) in (0..).zip(it.regions) {
        let place = &mut seen[usize::from(region)];
        groups[*place].push(cell);
        *place += 1;
    }
    groups.iter().for_each(|group| out.distinct(group));
}
