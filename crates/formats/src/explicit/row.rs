//! One row of a file, and the caller's id for it.

use std::ops::Range;

use crate::Assumed;
use crate::field::{parse_attempt, parse_field};
use crate::names::Target;
use crate::record::Record;
use sudokud_core::puzzle::Puzzle;

/// A board, or what is wrong with it.
pub(super) type Field = Result<Puzzle, String>;

#[derive(Clone)]
pub struct Row {
    pub line: u64,
    pub board: Field,
    /// Set if the row holds both boards. `board` is then the puzzle.
    pub attempt: Option<Box<Field>>,
    /// Set if the file has the id column that was asked for.
    pub id: Option<Box<Id>>,
    /// The first of the lines that were passed over since the previous row.
    pub(crate) skipped_before: Option<u64>,
}

#[derive(Clone, Debug)]
pub enum Id {
    /// The row has none, or is too damaged to tell.
    Missing,
    Text(String),
    /// A number or any other JSON value but a string, on one line.
    Json(String),
}

impl Id {
    pub fn text(&self) -> &str {
        match self {
            Self::Missing => "",
            Self::Text(text) | Self::Json(text) => text,
        }
    }
}

impl Row {
    #[inline]
    pub fn new(line: u64, board: Field) -> Self {
        Self {
            line,
            board,
            attempt: None,
            id: None,
            skipped_before: None,
        }
    }

    /// The lines that were passed over since the previous row.
    pub fn skipped(&self) -> Range<u64> {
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
