//! A game as the OpenSudoku app exports it: `version: 1`, then `value|note|editable|` for each cell.

use super::error::{Cause, Damage};
use super::names::Target;
use sudokud_core::board::{Board, CELLS};
use sudokud_core::puzzle::Puzzle;

/// The board in `data`, if it is in that form. The player's digits count only in an attempt.
pub(super) fn parse(data: &str, target: Target) -> Option<Result<Puzzle, Damage>> {
    let (_, cells) = data
        .strip_prefix("version: ")?
        .split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells.trim_ascii().split_terminator('|').collect();
    let (cells, []) = fields.as_chunks::<3>() else {
        return Some(Err(Cause::UnknownLayout.into()));
    };
    if cells.len() != CELLS {
        return Some(Err(Cause::CellCount(cells.len()).into()));
    }
    let wants_givens =
        target == Target::Puzzles && cells.iter().any(|&[.., editable]| editable == "0");
    let digit = |&[value, _, editable]: &[&str; 3]| match (value.as_bytes(), editable) {
        ([b'0'..=b'9'], "1") if wants_givens => Some(b'0'),
        (&[digit], "0" | "1") => Some(digit),
        _ => None,
    };
    let digits: Option<Vec<u8>> = cells.iter().map(digit).collect();
    let board = digits.and_then(|digits| Board::from_bare_cells(&digits));
    Some(
        board
            .map(Puzzle::from)
            .ok_or_else(|| Cause::UnknownLayout.into()),
    )
}
