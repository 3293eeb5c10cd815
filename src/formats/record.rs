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
}

impl Record {
    pub(super) fn damaged(line: u64, damage: Damage) -> Self {
        let board = Err(damage);
        Self { line, board }
    }
}
