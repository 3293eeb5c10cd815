//! One item of a file.

use super::error::Damage;
use crate::board::Board;

/// One board of a file, or the place where one should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// The board, or what is wrong with it.
    pub board: Result<Board, Damage>,
    /// For a record of one line or table row, the first blank or text line that was passed over
    /// since the previous record. Comments, a table's header and JSON or XML syntax do not count.
    pub(crate) skipped_before: Option<u64>,
}

impl Record {
    #[inline]
    pub(crate) fn new(line: u64, board: Result<Board, Damage>) -> Self {
        Self {
            line,
            board,
            skipped_before: None,
        }
    }

    pub(super) fn damaged(line: u64, damage: Damage) -> Self {
        Self::new(line, Err(damage))
    }
}
