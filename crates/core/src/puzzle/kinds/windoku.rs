//! Windoku: four more 3×3 regions.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::position::CellIndex;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new("windoku", "windoku rule", Cells::None, require)
};

fn require(_: &Instance, out: &mut dyn Requirements) {
    for (band, rows) in LINES.into_iter().enumerate() {
        for (stack, columns) in LINES.into_iter().enumerate() {
            let cells = rows.map(|row| columns.map(|column| row * 9 + column));
            if band < 2 && stack < 2 {
                out.distinct(cells.as_flattened());
            } else {
                out.implied_distinct(cells.as_flattened());
            }
        }
    }
}

/// The lines of the first windows, of the second, and the rest. A digit occurs three times in any
/// three lines, so where the rest cross the others there are five more regions.
const LINES: [[CellIndex; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    if it.size == 9 {
        return Ok(());
    }
    Err(InvalidPuzzle::new(
        "kind",
        "windoku is for 9x9 boards only: give other windows as all_different",
    ))
}
