//! One row of a file, and the caller's id for it.

use std::ops::Range;

use crate::formats::Assumed;
use crate::formats::field::{parse_attempt, parse_field};
use crate::formats::names::Target;
use crate::formats::record::Record;
use crate::puzzle::Puzzle;

/// A board, or what is wrong with it.
pub(super) type Field = Result<Puzzle, String>;

#[derive(Clone)]
pub(crate) struct Row {
    pub(crate) line: u64,
    pub(crate) board: Field,
    /// Set if the row holds both boards. `board` is then the puzzle.
    pub(crate) attempt: Option<Box<Field>>,
    /// Set if the file has the id column that was asked for.
    pub(crate) id: Option<Box<Id>>,
    /// The first of the lines that were passed over since the previous row.
    pub(crate) skipped_before: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) enum Id {
    /// The row has none, or is too damaged to tell.
    Missing,
    Text(String),
    /// A number or any other JSON value but a string, on one line.
    Json(String),
}

impl Id {
    pub(crate) fn text(&self) -> &str {
        match self {
            Self::Missing => "",
            Self::Text(text) | Self::Json(text) => text,
        }
    }
}

impl Row {
    #[inline]
    pub(crate) fn new(line: u64, board: Field) -> Self {
        Self {
            line,
            board,
            attempt: None,
            id: None,
            skipped_before: None,
        }
    }

    /// The lines that were passed over since the previous row.
    pub(crate) fn skipped(&self) -> Range<u64> {
        self.skipped_before.unwrap_or(self.line)..self.line
    }
}

impl From<Record> for Row {
    #[inline]
    fn from(record: Record) -> Self {
        let board = record.board.map_err(|damage| damage.to_string());
        Self {
            skipped_before: record.skipped_before,
            ..Self::new(record.line, board)
        }
    }
}

pub(super) fn is_board(text: &[u8]) -> bool {
    parse(text, Target::Puzzles, Assumed::default()).is_ok()
}

pub(super) fn parse(text: &[u8], target: Target, assumed: Assumed) -> Field {
    let text = String::from_utf8_lossy(text);
    let board = match target {
        Target::Puzzles => assumed.apply(parse_field(&text, assumed)),
        Target::Attempts => parse_attempt(&text, assumed),
    };
    board.map_err(|damage| damage.to_string())
}
