//! A board on one line, among ids, ratings, comments and perhaps its solution.

use super::csv;
use crate::cells;
use crate::error::Damage;
use sudokud_core::board::{Board, CELLS};
use sudokud_core::puzzle::DigitSet;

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
    let cells: Option<Vec<DigitSet>> = fields.map(cells::parse_cell).collect();
    let board = Board::from_candidates(cells?.try_into().ok()?);
    Some(board).filter(|_| text.contains(|found: char| found.is_ascii_digit()))
}

/// Whether `text` has two words that are meant as boards.
pub(super) fn has_two_boards(text: &str) -> bool {
    let mut boards =
        cells::words(without_comment(text)).filter(|word| cells::resembles_board(word));
    text.len() > CELLS + cells::MIN_BOARD_CELLS && boards.nth(1).is_some()
}
