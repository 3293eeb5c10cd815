//! Records whose result is a board made from another: what `minimize` and `canonicalize` share.

use clap::ValueEnum;
use serde::Serialize;

use super::board_text::{BoardKeys, push_puzzle, puzzle_field};
use super::{csv, json};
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

#[derive(Serialize)]
struct Record<'a, More> {
    #[serde(flatten)]
    board: BoardKeys,
    outcome: &'a str,
    #[serde(flatten)]
    more: More,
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
            (),
        );
    }

    /// `more` has further keys for a JSON record.
    pub(super) fn write(
        self,
        text: &mut Text,
        at: Location,
        record: &Derived,
        more: impl Serialize,
    ) {
        let Derived {
            board,
            outcome,
            original,
            detail,
        } = *record;
        match (self, board) {
            (Self::Line, Some(board)) => match pencil_marks(board) {
                Some(marks) => _ = text.line(marks),
                None => _ = push_puzzle(text, board).push("\n"),
            },
            (Self::Line, None) => _ = text.push(outcome).push("\t").line(detail),
            (Self::Csv, _) => {
                let field = |it| pencil_marks(it).unwrap_or_else(|| puzzle_field(it));
                let fields = (
                    board.map(field),
                    outcome,
                    original.map(field),
                    csv::field(detail),
                );
                csv::write(text, fields, at.id);
            }
            (Self::Jsonl, _) => {
                let board = board.map(BoardKeys::from).unwrap_or_default();
                json::write(
                    text,
                    at,
                    Record {
                        board,
                        outcome,
                        more,
                    },
                    detail,
                );
            }
        }
    }
}

/// The 729 characters that stand for a classic board with pencil marks.
fn pencil_marks(board: &Puzzle) -> Option<String> {
    (board.stated_rules().is_none() && board.has_pencil_marks()).then(|| board.candidates_text())
}
