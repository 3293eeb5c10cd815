//! Records whose result is a board made from another: what `minimize` and `canonicalize` share.

use clap::ValueEnum;

use super::board_text::{push_puzzle, push_puzzle_field};
use super::csv;
use super::json::Object;
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Format {
    /// The new board, or else the outcome, on one line
    Line,
    /// The new board, the outcome, the original and any detail
    Csv,
    /// A JSON object on each line
    Jsonl,
}

/// The new board has the name `board`, so that the output can be read as boards again. JSON leaves
/// the original out, since it would be read as a second board.
pub(super) struct Derived<'a> {
    pub(super) board: Option<&'a Puzzle>,
    pub(super) outcome: &'a str,
    pub(super) original: Option<&'a Puzzle>,
    pub(super) detail: &'a str,
}

impl Format {
    pub(super) fn header(self, has_id: bool) -> &'static str {
        match self {
            Self::Csv if has_id => "board,outcome,original,detail,id\n",
            Self::Csv => "board,outcome,original,detail\n",
            _ => "",
        }
    }

    pub(super) fn malformed(
        self,
        text: &mut Text,
        at: Location,
        original: Option<&Puzzle>,
        cause: &str,
    ) {
        let detail = &at.describe(cause);
        self.write(
            text,
            at,
            &Derived {
                board: None,
                outcome: "malformed",
                original,
                detail,
            },
            |_| {},
        );
    }

    /// `more` adds keys to a JSON object.
    pub(super) fn write(
        self,
        text: &mut Text,
        at: Location,
        record: &Derived,
        more: impl FnOnce(&mut Object),
    ) {
        match (self, record.board) {
            (Self::Line, Some(board)) => _ = push_board(text, Some(board), push_puzzle).push("\n"),
            (Self::Line, None) => _ = text.push(record.outcome).push("\t").line(record.detail),
            (Self::Csv, board) => {
                push_board(text, board, push_puzzle_field)
                    .push(",")
                    .push(record.outcome)
                    .push(",");
                push_board(text, record.original, push_puzzle_field)
                    .push(",")
                    .push(csv::field(record.detail));
                csv::end_row(text, at.id);
            }
            (Self::Jsonl, board) => {
                let mut object = Object::at(text, at);
                object.board(board);
                object.word("outcome", record.outcome);
                more(&mut object);
                object.detail(record.detail);
                object.end();
            }
        }
    }
}

/// As `push` writes it, but a classic board with pencil marks has its 729 characters.
fn push_board<'a>(
    text: &'a mut Text,
    board: Option<&Puzzle>,
    push: fn(&'a mut Text, &Puzzle) -> &'a mut Text,
) -> &'a mut Text {
    match board {
        Some(board) if board.stated_rules().is_none() && board.has_pencil_marks() => {
            text.push(board.candidates_text())
        }
        Some(board) => push(text, board),
        None => text,
    }
}
