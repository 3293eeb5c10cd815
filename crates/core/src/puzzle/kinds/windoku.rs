//! Windoku: four more 3×3 regions.

use crate::puzzle::definition::{Cells, Definition};
use crate::puzzle::error::InvalidPuzzle;
use crate::puzzle::instance::Instance;
use crate::puzzle::requirements::Requirements;

pub(super) const KIND: Definition = Definition {
    check,
    ..Definition::new("windoku", "windoku rule", Cells::None, require)
};

fn require(it: &Instance, out: &mut dyn Requirements) {
    for &corner in it.geometry.corners() {
        for (band, stack) in (0..9).map(|it| (it / 3, it % 3)) {
            let cell = |row, column| it.geometry.in_grid(corner, row, column);
            let cells = LINES[band].map(|row| LINES[stack].map(|column| cell(row, column)));
            if band < 2 && stack < 2 {
                out.distinct(cells.as_flattened());
            } else if it.geometry.has_full_lines() {
                out.implied_distinct(cells.as_flattened());
            }
        }
    }
}

/// The lines of the first windows, of the second, and the rest. A digit occurs three times in any
/// three lines, so where the rest cross the others there are five more regions.
const LINES: [[usize; 3]; 3] = [[1, 2, 3], [5, 6, 7], [0, 4, 8]];

fn check(it: &Instance) -> Result<(), InvalidPuzzle> {
    if (it.geometry.shape.rows, it.geometry.shape.columns) == (9, 9) {
        return Ok(());
    }
    Err(InvalidPuzzle::new(
        "kind",
        "windoku is for 9x9 boards only: give other windows as all_different",
    ))
}
