//! A board given on the command line.

use super::error::Cause;
use super::{Damage, Reader, cells, spelling};
use crate::board::Board;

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
pub fn parse_argument(argument: &str) -> Result<Board, ArgumentError> {
    let mut records = Reader::new(argument.as_bytes());
    let text = spelling::plain(argument.as_bytes());
    let (cells, others) = cells::census(&text);
    let is_meant_as_board = (cells >= 9 && others == 0) || cells::resembles_board(&text);
    let damage = match (records.next(), records.next()) {
        (Some(Ok(record)), None) => match record.board {
            Ok(board) => return Ok(board),
            Err(damage) => damage,
        },
        (Some(Ok(first)), Some(_)) => first.board.err().unwrap_or(Cause::TwoPuzzles.into()),
        _ => cells::diagnose(&text).into(),
    };
    Err(match is_meant_as_board {
        true => ArgumentError::Damaged(damage),
        false => ArgumentError::NotABoard,
    })
}
