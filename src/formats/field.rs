//! The text of one field, string or element as exactly one board.

use super::error::{Cause, Damage, ReadErrorKind};
use super::lines::Line;
use super::names::Target;
use super::parser::Parser;
use super::queue::RecordQueue;
use super::record::Record;
use super::text::TextParser;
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

/// The one board in a JSON string or an XML attribute, or `None` if nothing in it looks like one.
/// It does not look for JSON or XML in turn, so there is no recursion.
pub(super) fn parse_embedded(text: &str) -> Option<Result<Board, Damage>> {
    if let Some(board) = cells::parse_exact(text) {
        return Some(Ok(board));
    }
    let (mut parser, mut output) = (TextParser::embedded(), RecordQueue::default());
    for (number, line) in (1..).zip(text.lines()) {
        parser.feed_embedded(line, number, &mut output);
    }
    parser.finish(&mut output);
    match only_board(std::iter::from_fn(|| output.pop()))? {
        Err(damage) => Some(cells::parse_grouped(text).ok_or(damage)),
        board => Some(board),
    }
}

fn only_board(mut records: impl Iterator<Item = Record>) -> Option<Result<Board, Damage>> {
    let first = records.next()?.board;
    Some(first.and_then(|board| {
        records.try_fold(board, |board, next| {
            if next.board? == board {
                Ok(board)
            } else {
                Err(Cause::TwoPuzzles.into())
            }
        })
    }))
}
