//! The text of one field, string or element as exactly one board.

use super::assumed::Assumed;
use super::embedded::only_board;
use super::error::{Cause, Damage, ReadErrorKind};
use super::lines::Line;
use super::parser::Parser;
use super::{cells, echo, spelling};
use sudokud_core::puzzle::Puzzle;

/// As [`parse_field`], but a puzzle that is quoted beside the answer does not stand in for it.
pub(super) fn parse_attempt(text: &str, assumed: Assumed) -> Result<Puzzle, Damage> {
    echo::attempt_in(text, parse_field(text, assumed.for_attempts())?)
}

/// Reads `text` as exactly one board, in any form that a file may have, with any prose around it.
pub(super) fn parse_field(text: &str, assumed: Assumed) -> Result<Puzzle, Damage> {
    if let Some(board) = cells::parse_exact(text) {
        return Ok(board.into());
    }
    let mut parser = Parser::default();
    parser.assume(assumed);
    let fed = (1..)
        .zip(text.lines())
        .try_for_each(|(number, line)| parser.feed(Line::whole(line.as_bytes(), number)));
    // Any other refusal means that there is no further board.
    if let Err(ReadErrorKind::Ambiguous { .. }) = fed.and_then(|()| parser.finish()) {
        return Err(Cause::TwoPuzzles.into());
    }
    only_board(std::iter::from_fn(|| parser.pop_record())).unwrap_or_else(|| {
        let plain = spelling::normalize(text.as_bytes());
        let (cells, others) = cells::count_cells_and_others(&plain);
        let cause = if cells > others {
            cells::diagnose(&plain)
        } else {
            Cause::Missing
        };
        Err(cause.into())
    })
}
