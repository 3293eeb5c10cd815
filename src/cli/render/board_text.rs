//! A puzzle as one field of output, in a form that can be read again.

use serde::Serialize;
use serde_json::value::RawValue;

use super::csv;
use crate::cli::output::Text;
use crate::formats::BoardJson;
use crate::puzzle::Puzzle;

/// A classic board's 81 cells, or a variant as the JSON form of the schema's `Board`.
#[inline]
pub(super) fn push_puzzle<'a>(text: &'a mut Text, puzzle: &Puzzle) -> &'a mut Text {
    match (puzzle.stated_rules(), puzzle.as_board()) {
        (None, Some(board)) => text.push(board.to_ascii()),
        _ => text.show(BoardJson::from(puzzle)),
    }
}

/// The same as a CSV field.
pub(super) fn puzzle_field(puzzle: &Puzzle) -> String {
    match puzzle.stated_rules() {
        None => puzzle.to_string(),
        Some(_) => csv::quoted(&BoardJson::from(puzzle).to_string()),
    }
}

/// A puzzle as keys of a JSON record. The default stands for one that is malformed.
#[derive(Default, Serialize)]
pub(super) struct BoardKeys {
    board: Option<BoardValue>,
    #[serde(skip_serializing_if = "Option::is_none")]
    candidates: Option<String>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum BoardValue {
    Classic(String),
    /// As [`BoardJson`] displays it, which is with its semicolons escaped.
    Variant(Box<RawValue>),
}

impl From<&Puzzle> for BoardKeys {
    fn from(puzzle: &Puzzle) -> Self {
        let (board, candidates) = if puzzle.stated_rules().is_some() {
            let json = RawValue::from_string(BoardJson::from(puzzle).to_string());
            (
                BoardValue::Variant(json.expect("it displays as JSON")),
                None,
            )
        } else {
            let marks = puzzle.has_pencil_marks().then(|| puzzle.candidates_text());
            (BoardValue::Classic(puzzle.to_string()), marks)
        };
        Self {
            board: Some(board),
            candidates,
        }
    }
}
