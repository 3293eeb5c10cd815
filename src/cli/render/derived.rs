//! Records whose result is a board made from another: what `minimize` and `canonicalize` share.

use clap::ValueEnum;

use super::csv;
use super::json::Object;
use crate::board::Board;
use crate::cli::input::Location;
use crate::cli::output::Text;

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
    pub(super) board: Option<&'a Board>,
    pub(super) outcome: &'a str,
    pub(super) original: Option<&'a Board>,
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
        original: Option<&Board>,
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
            (Self::Line, Some(board)) => _ = push_board(text, Some(board)).push("\n"),
            (Self::Line, None) => _ = text.push(record.outcome).push("\t").line(record.detail),
            (Self::Csv, board) => {
                push_board(text, board)
                    .push(",")
                    .push(record.outcome)
                    .push(",");
                push_board(text, record.original)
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

/// 81 characters, or 729 if it has pencil marks.
fn push_board<'a>(text: &'a mut Text, board: Option<&Board>) -> &'a mut Text {
    match board {
        Some(board) if board.has_pencil_marks() => text.push(board.candidates_text()),
        Some(board) => text.push(board.to_ascii()),
        None => text,
    }
}
