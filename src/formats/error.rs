//! What can be wrong with one board, and with a whole file.

use std::io;

use super::limits::MAX_LINE;
use crate::board::{CELLS, Cell, ParseError};

/// Why one board could not be read. It displays the cause and the place within the board, and
/// is safe to print: it quotes at most one character of the input, escaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Damage(Box<Cause>);

impl Damage {
    pub(super) fn cause(&self) -> &Cause {
        &self.0
    }
}

impl From<Cause> for Damage {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("expected 81 cells, found {0}")]
    CellCount(usize),
    #[error(
        "unexpected character {found:?} {}: expected 1-9 or a blank",
        cell_position(*.cell)
    )]
    Stray { found: char, cell: usize },
    #[error("the 81 cells are split into uneven groups: remove the separators")]
    UnevenGroups,
    #[error("expected 9 rows, found {0}")]
    RowCount(usize),
    #[error("expected 9 cells in row {row}, found {found}")]
    RowWidth { row: usize, found: usize },
    #[error("a cell in row {0} has more than one character")]
    OverlongCell(usize),
    #[error("a line of text interrupts the grid above row {0}")]
    Interrupted(usize),
    #[error("a row is missing or extra in or near this grid: put a blank line between grids")]
    Misaligned,
    #[error("this looks like a {0}x{0} board: only 9x9 boards are supported")]
    Size(usize),
    #[error(transparent)]
    Marks(ParseError),
    #[error("a spreadsheet has rounded the board to a number: format its column as text")]
    Rounded,
    #[error(
        "this looks like a board in a layout that is not read: write its 81 cells in order, with '.' for a blank"
    )]
    UnknownLayout,
    #[error("no board where one was expected")]
    Missing,
    #[error("no board, only the outcome '{0}' of an earlier run")]
    OnlyOutcome(&'static str),
    #[error("two different puzzles where one was expected")]
    TwoPuzzles,
    #[error("no name says which board is the attempt: name its column with --attempt-column")]
    UnnamedAttempt,
    #[error("broken JSON or array: a bracket or quote is missing or out of place")]
    Unbalanced,
    #[error("longer than the limit of {} KiB for a line", MAX_LINE >> 10)]
    TooLong,
}

fn cell_position(cell: usize) -> String {
    match cell {
        ..CELLS => format!("at {}", Cell::at(cell)),
        _ => "after the last cell".to_owned(),
    }
}

/// Why the rest of a file cannot be read: the source failed, the file holds no board, or its
/// contents are refused as a whole. It displays as one line for the user.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(pub(super) ReadErrorKind);

impl ReadError {
    /// The error of the source, or `None` if the fault is in the contents.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0 {
            ReadErrorKind::Io(error) => Some(error),
            _ => None,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum ReadErrorKind {
    /// The source failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file ended with nothing in it that looks like a board.
    #[error("no board found: expected 81 cells on a line, nine rows of nine, CSV, JSON or XML")]
    NoBoard,
    /// The first row holds several puzzles, and nothing says which is meant.
    #[error(
        "line {line} is ambiguous: it holds more than one puzzle; put each on its own line, \
         or add a header in which one column alone is named 'puzzle'"
    )]
    Ambiguous {
        /// The line of that row, from 1.
        line: u64,
    },
    /// A row of a file of attempts has a board that may be the puzzle.
    #[error("line {line} is ambiguous: {}", Cause::UnnamedAttempt)]
    UnnamedAttempt {
        /// The line of that row, from 1.
        line: u64,
    },
    /// The file is not text.
    #[error("binary data, not text: unpack an archive first, and save a spreadsheet as CSV")]
    Binary,
    /// Brackets are nested beyond any use.
    #[error("line {line}: brackets are nested more than {limit} deep")]
    TooDeep {
        /// The line of the bracket that passed the limit, from 1.
        line: u64,
        /// The deepest nesting that is read.
        limit: usize,
    },
    /// An over-long line shows no sign of ending.
    #[error("line {line} is too long: no line end in {mebibytes} MiB")]
    EndlessLine {
        /// That line, from 1.
        line: u64,
        /// How much of it was skipped.
        mebibytes: usize,
    },
}
