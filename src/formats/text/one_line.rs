//! A board on one line, among ids, ratings, comments and perhaps its solution.

use std::ops::Range;

use super::csv;
use crate::board::{Board, CELLS, Digits};
use crate::formats::cells;
use crate::formats::error::{Cause, Damage};

/// A board that was cut short is recognised if a row of it is left.
const MIN_TRUNCATED_CELLS: usize = 9;
/// A word within a row's length of 81 characters is a board, whatever its characters are.
const MAX_LENGTH_ERROR: usize = 9;
/// What 81 digits come to as a number, allowing for some twenty leading blanks.
const BOARD_AS_NUMBER: Range<f64> = 1e60..1e82;

pub(super) enum LineBoards {
    Alone(Board),
    /// A puzzle, which may be damaged, beside a full grid.
    WithSolution(Result<Board, Damage>),
    /// Different puzzles.
    Several,
}

/// What `text` holds, if there is a well-formed board in it.
pub(super) fn find(text: &str) -> Option<LineBoards> {
    if text.len() < CELLS {
        return None;
    }
    let text = without_comment(text);
    let (mut puzzle, mut full, mut damaged) = (None::<Board>, None, None);
    for word in cells::words(text).filter(|word| word.len() >= cells::MIN_BOARD_CELLS) {
        match cells::parse_exact(word) {
            Some(board) if cells::is_full(&board) => full = full.or(Some(board)),
            Some(board) if puzzle.as_ref().is_some_and(|first| *first != board) => {
                return Some(LineBoards::Several);
            }
            Some(board) => puzzle = Some(board),
            None => damaged = damaged.or(cells::resembles_board(word).then_some(word)),
        }
    }
    Some(match (puzzle, full, damaged) {
        (Some(puzzle), None, _) => LineBoards::Alone(puzzle),
        (Some(puzzle), Some(_), _) => LineBoards::WithSolution(Ok(puzzle)),
        (None, Some(_), Some(word)) => LineBoards::WithSolution(cells::parse(word)),
        (None, Some(full), None) => {
            match cells::parse_grouped(&text.replace(&full.to_string(), "")) {
                Some(puzzle) => LineBoards::WithSolution(Ok(puzzle)),
                None => LineBoards::Alone(full),
            }
        }
        (None, None, _) => {
            LineBoards::Alone(one_cell_a_field(text).or_else(|| cells::parse_grouped(text))?)
        }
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
    let fields = csv::fields(text, csv::delimiter(text)?);
    let cells: Option<Vec<Digits>> = fields.map(cells::parse_cell).collect();
    let board = Board::from_candidates(cells?.try_into().ok()?);
    Some(board).filter(|_| text.contains(|found: char| found.is_ascii_digit()))
}

/// What is wrong with a line that has no well-formed board, if it is meant to have one.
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
        (None, _) => cells::words(text)
            .find(|word| is_mangled_board(word))
            .or(cells::resembles_board(text).then_some(text))?,
    };
    Some(cells::diagnose(board))
}

/// Whether `word` is what is left of a board that was cut short, garbled, or rounded by a
/// spreadsheet.
fn is_mangled_board(word: &str) -> bool {
    let has_digit = word.contains(|found: char| found.is_ascii_digit());
    let is_cut = word.len() >= MIN_TRUNCATED_CELLS
        && word.bytes().all(cells::is_cell)
        && word.contains("..");
    let is_garbled =
        word.chars().count().abs_diff(CELLS) <= MAX_LENGTH_ERROR && !word.contains("----");
    let is_rounded = word
        .parse()
        .is_ok_and(|number: f64| BOARD_AS_NUMBER.contains(&number));
    (is_cut && has_digit) || is_garbled || is_rounded
}

/// Whether `text` has two words that are meant as boards.
pub(super) fn has_two_boards(text: &str) -> bool {
    let mut boards =
        cells::words(without_comment(text)).filter(|word| cells::resembles_board(word));
    text.len() > CELLS + cells::MIN_BOARD_CELLS && boards.nth(1).is_some()
}
