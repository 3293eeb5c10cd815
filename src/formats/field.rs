//! The text of one field, string or element as exactly one board.

use super::error::{Cause, Damage};
use super::lines::Line;
use super::names::Target;
use super::parser::Parser;
use super::{cells, spelling};
use crate::board::Board;

/// Reads `text` as exactly one board, in any form that a file may have, with any prose around it.
pub(crate) fn parse_field(text: &str) -> Result<Board, Damage> {
    if let Some(board) = cells::parse_exact(text) {
        return Ok(board);
    }
    let mut parser = Parser::new(Target::Puzzles);
    let fed = (1..).zip(text.lines()).try_for_each(|(number, line)| {
        parser.feed(Line {
            text: line.as_bytes(),
            number,
            offset: 0,
            is_last_piece: true,
        })
    });
    // Any refusal but that of two puzzles means that there is no board.
    if let Err(super::error::ReadErrorKind::Ambiguous { .. }) = fed.and_then(|()| parser.finish()) {
        return Err(Cause::TwoPuzzles.into());
    }
    let Some(first) = parser.pop_record() else {
        let plain = spelling::normalize(text.as_bytes());
        let (cells, others) = cells::count_cells_and_others(&plain);
        let cause = if cells > others {
            cells::diagnose(&plain)
        } else {
            Cause::Missing
        };
        return Err(cause.into());
    };
    let board = first.board?;
    while let Some(next) = parser.pop_record() {
        if next.board? != board {
            return Err(Cause::TwoPuzzles.into());
        }
    }
    Ok(board)
}
