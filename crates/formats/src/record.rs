//! One item of a file.

use super::error::Damage;
use sudokud_core::puzzle::Puzzle;

/// One board of a file, or the place where one should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// The board with its rules, or what is wrong with it. See [`Puzzle::as_board`] for a classic one.
    pub board: Result<Puzzle, Damage>,
    /// For a record of one line or table row, the first blank or text line that was passed over
    /// since the previous record. Comments, a table's header and JSON or XML syntax do not count.
    pub(crate) skipped_before: Option<u64>,
}

impl Record {
    #[inline]
    pub(crate) fn new(line: u64, board: Result<impl Into<Puzzle>, Damage>) -> Self {
        Self {
            line,
            board: board.map(Into::into),
            skipped_before: None,
        }
    }

    pub(super) fn damaged(line: u64, damage: Damage) -> Self {
        Self::new(line, Err::<Puzzle, _>(damage))
    }
}
