//! Disjoint groups: the n-th cells of all the regions, in row-major order, differ.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::houses::HouseKind;
use crate::puzzle::instance::Instance;
use crate::puzzle::regions::Cut;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new(
        "disjoint_groups",
        "disjoint groups rule",
        Cells::None,
        require,
    )
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    for (kind, regions) in it.houses.families() {
        for place in (0..it.size).filter(|_| matches!(kind, HouseKind::Box | HouseKind::Region)) {
            let group = Vec::from_iter(regions.iter().filter_map(|it| it.get(place).copied()));
            if group.len() > 1 {
                out.distinct(&group);
            }
        }
    }
}

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    it.needs_houses()?;
    let has_boxes = matches!(it.houses.regions.cut, Cut::Boxes(..));
    it.needs(
        has_boxes || it.geometry.grids.is_empty(),
        "boxes, on several grids",
    )
}
