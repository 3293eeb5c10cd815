//! An equality cage: no digit repeats, as many are odd as even, and as many are low as high.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::digit_set::all_digits;
use crate::puzzle::filters::{Count, Counts};
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition =
    Definition::new("equality_cage", "equality cage", Cells::AtLeast(1), require);

fn require(it: &Instance, out: &mut dyn Requirements) {
    let (all, cells) = (all_digits(it.size), it.cells.len());
    let half = |digits| Count {
        digits,
        least: cells.div_ceil(2),
        most: cells / 2,
    };
    out.distinct(it.cells);
    for halves in [
        [0, 1].map(|parity| it.range.ranks_where(|digit| digit % 2 != parity)),
        [
            all_digits(it.size / 2),
            all & !all_digits(it.size.div_ceil(2)),
        ],
    ] {
        out.filtered(it.cells, Box::new(Counts(halves.map(half).into())));
    }
}
