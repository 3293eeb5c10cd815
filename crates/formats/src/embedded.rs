//! A board inside a JSON string or an XML attribute.

use super::assumed::Assumed;
use super::cells;
use super::error::{Cause, Damage};
use super::queue::RecordQueue;
use super::record::Record;
use super::text::TextParser;
use sudokud_core::puzzle::Puzzle;

/// The one board in a JSON string or an XML attribute, or `None` if nothing in it looks like one.
/// It does not look for JSON or XML in turn, so there is no recursion.
pub(super) fn parse_embedded(text: &str, assumed: Assumed) -> Option<Result<Puzzle, Damage>> {
    if let Some(board) = cells::parse_exact(text) {
        return Some(Ok(board.into()));
    }
    let (mut parser, mut output) = (TextParser::embedded(), RecordQueue::new(assumed));
    for (number, line) in (1..).zip(text.lines()) {
        parser.feed_embedded(line, number, &mut output);
    }
    parser.finish(&mut output);
    match only_board(std::iter::from_fn(|| output.pop()))? {
        Err(damage) if damage.cause().is_classic() => {
            Some(cells::parse_grouped(text).map(Puzzle::from).ok_or(damage))
        }
        board => Some(board),
    }
}

/// The board of `records`, if they agree on one.
pub(super) fn only_board(
    mut records: impl Iterator<Item = Record>,
) -> Option<Result<Puzzle, Damage>> {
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
