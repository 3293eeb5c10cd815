//! A board on one line, among ids, ratings, comments and perhaps its solution.

use super::table;
use crate::board::{Board, CELLS, Digits};
use crate::formats::error::Cause;
use crate::formats::{Damage, cells};

pub(super) enum Found {
    Alone(Board),
    /// A puzzle, which may be damaged, beside a full grid.
    WithSolution(Result<Board, Damage>),
    /// Different puzzles.
    Several,
}

/// What `text` holds, if there is a sound board in it.
pub(super) fn find(text: &str) -> Option<Found> {
    if text.len() < CELLS {
        return None;
    }
    let text = without_comment(text);
    let (mut puzzle, mut full, mut damaged) = (None::<Board>, None, None);
    for word in cells::words(text).filter(|word| word.len() >= cells::FEWEST_CELLS) {
        match cells::exact(word) {
            Some(board) if cells::is_full(&board) => full = full.or(Some(board)),
            Some(board) if puzzle.as_ref().is_some_and(|first| *first != board) => {
                return Some(Found::Several);
            }
            Some(board) => puzzle = Some(board),
            None => damaged = damaged.or(cells::resembles_board(word).then_some(word)),
        }
    }
    Some(match (puzzle, full, damaged) {
        (Some(puzzle), None, _) => Found::Alone(puzzle),
        (Some(puzzle), Some(_), _) => Found::WithSolution(Ok(puzzle)),
        (None, Some(_), Some(word)) => Found::WithSolution(cells::parse(word)),
        (None, Some(full), None) => match cells::grouped(&text.replace(&full.to_string(), "")) {
            Some(puzzle) => Found::WithSolution(Ok(puzzle)),
            None => Found::Alone(full),
        },
        (None, None, _) => Found::Alone(one_cell_a_field(text).or_else(|| cells::grouped(text))?),
    })
}

/// A comment may mention another board. A `#` any earlier than a whole one belongs to an id.
fn without_comment(text: &str) -> &str {
    let tail = text.as_bytes().get(CELLS..).unwrap_or_default();
    memchr::memchr(b'#', tail).map_or(text, |at| &text[..CELLS + at])
}

/// A board in 81 columns, of which the blank ones may be empty.
fn one_cell_a_field(text: &str) -> Option<Board> {
    let text = text.trim_matches([' ', '[', ']']);
    let fields = table::fields(text, table::delimiter(text)?);
    let cells: Option<Vec<Digits>> = fields.map(cells::single).collect();
    let board = Board::from_candidates(cells?.try_into().ok()?);
    Some(board).filter(|_| text.contains(|found: char| found.is_ascii_digit()))
}

/// What is wrong with a line that has no sound board, if it is meant to have one.
pub(super) fn damage(text: &str) -> Option<Cause> {
    if text.starts_with('{') {
        return Some(Cause::Unbalanced);
    }
    let text = without_comment(text);
    let mut likely = cells::words(text).filter(|word| cells::resembles_board(word));
    let board = match (likely.next(), likely.next()) {
        // The halves of a board with a separator in it.
        (Some(first), Some(second)) if first.len() + second.len() <= CELLS => text,
        (Some(word), _) => word,
        (None, _) => (cells::words(text).find(|word| is_remnant(word)))
            .or(cells::resembles_board(text).then_some(text))?,
    };
    Some(cells::diagnose(board))
}

/// Whether `word` is what is left of a board that was cut short, garbled, or rounded by a
/// spreadsheet.
fn is_remnant(word: &str) -> bool {
    let has_digit = word.contains(|found: char| found.is_ascii_digit());
    let is_cut = word.len() >= 9 && word.bytes().all(cells::is_cell) && word.contains("..");
    let is_garbled = word.chars().count().abs_diff(CELLS) <= 9 && !word.contains("----");
    let is_rounded = word
        .parse()
        .is_ok_and(|number: f64| (1e60..1e82).contains(&number));
    (is_cut && has_digit) || is_garbled || is_rounded
}
