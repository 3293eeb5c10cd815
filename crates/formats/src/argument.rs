//! A board given on the command line.

use super::assumed::Assumed;
use super::error::{Cause, Damage};
use super::reader::Reader;
use super::{cells, spelling, variants};
use sudokud_core::puzzle::Puzzle;

/// A whole row of cells and nothing else is too much to be a mistyped file name.
const MIN_CELLS: usize = 9;

/// Why an argument is not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ArgumentError {
    /// It is nothing like one, and may be a mistyped file name.
    #[error("not a board")]
    NotABoard,
    /// It is meant as one.
    #[error(transparent)]
    Damaged(Damage),
}

/// Reads `argument` as exactly one board, in any form that a file may have.
pub fn parse_argument(argument: &str, assumed: Assumed) -> Result<Puzzle, ArgumentError> {
    let mut records = Reader::new(argument.as_bytes()).assuming(assumed);
    let text = spelling::normalize(argument.as_bytes());
    let (cells, others) = cells::count_cells_and_others(&text);
    let is_meant_as_board = (cells >= MIN_CELLS && others == 0)
        || cells::resembles_board(&text)
        || variants::find(&text, assumed).is_some();
    let damage = match (records.next(), records.next()) {
        (Some(Ok(record)), None) => match record.board {
            Ok(board) => return Ok(board),
            Err(damage) => damage,
        },
        (Some(Ok(first)), Some(_)) => first.board.err().unwrap_or(Cause::TwoPuzzles.into()),
        _ => cells::diagnose(&text).into(),
    };
    Err(if is_meant_as_board {
        ArgumentError::Damaged(damage)
    } else {
        ArgumentError::NotABoard
    })
}
