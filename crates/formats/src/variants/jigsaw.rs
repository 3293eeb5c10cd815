//! Jigsaw lines: 81 cells, and then 81 labels of regions.

use std::collections::BTreeSet;

use super::reading::Reading;
use crate::assumed::Assumed;
use crate::cells;
use sudokud_core::board::CELLS;
use sudokud_core::puzzle::Puzzle;

/// The jigsaw in `word`, unless that is anything else, such as two boards with no line end.
pub(super) fn find(word: &str, assumed: Assumed) -> Option<Reading> {
    if word.len() != 2 * CELLS {
        return None;
    }
    let (cells, labels) = word.split_at_checked(CELLS)?;
    let distinct = |labels: &str| labels.bytes().collect::<BTreeSet<_>>().len();
    // The first row of a solution has nine different digits, and a puzzle has ten symbols.
    let is_layout = labels.bytes().all(|label| label.is_ascii_alphanumeric())
        && distinct(labels) == 9
        && distinct(&labels[..9]) < 9;
    is_layout.then(|| read(cells, labels, assumed))
}

pub(super) fn read(cells: &str, labels: &str, assumed: Assumed) -> Reading {
    let board = cells::parse_exact(cells).ok_or_else(|| cells::diagnose(cells))?;
    Ok(Puzzle::from(board).under(assumed.rules(9)?.with_regions(labels)?))
}
