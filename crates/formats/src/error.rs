//! What can be wrong with one board, and with a whole file.

use std::io;

use super::limits::{MAX_LINE, MAX_VARIANT_JSON};
use sudokud_core::board::{CELLS, ParseError};
use sudokud_core::puzzle::{ConstraintKind, InvalidPuzzle, MAX_SIZE, MIN_SIZE, Position};

/// The most characters that are quoted of the name of a rule or key.
const MAX_NAME: usize = 48;

/// Why one board could not be read. It displays the cause and the place within the board, and
/// is safe to print: it quotes at most one character of the input, escaped, or a short ASCII name.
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
    #[error("expected 81 cells, found {0}{hint}", hint = size_hint(*.0))]
    CellCount(usize),
    /// Too few cells, with a digit too high for a smaller board of that many.
    #[error("expected 81 cells, found {0}")]
    CutShort(usize),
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
    #[error("this looks like a {0}x{0} board: if it is one, give --size {0}")]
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
    #[error("expected {} cells for a {size}x{size} board, found {found}", size * size)]
    SizedCellCount { size: usize, found: usize },
    #[error("expected {size} rows, found {found}")]
    SizedRowCount { size: usize, found: usize },
    #[error("expected {size} cells in row {row}, found {found}")]
    SizedRowWidth {
        size: usize,
        row: usize,
        found: usize,
    },
    #[error("expected {0} rows of {0} cells, with no labels")]
    UnevenBoard(usize),
    #[error("the symbol at {at} is neither a blank nor a digit of this {size}x{size} board")]
    ForeignSymbol { at: Position, size: usize },
    #[error(transparent)]
    Puzzle(#[from] InvalidPuzzle),
    /// With the name of the format.
    #[error("{0}: {1}")]
    Invalid(&'static str, String),
    #[error("the rule '{0}' is not supported")]
    Unsupported(String),
    #[error("this board states its own rules, and --rule {0} is not among them")]
    RuleNotStated(ConstraintKind),
    #[error("a variant holds the whole puzzle, so no cells or candidates may stand beside it")]
    BoardBesideVariant,
    #[error("the field '{0}' is given twice")]
    RepeatedKey(String),
    #[error(
        "this is a drawn variant, and a drawing does not hold the rules: use --format jsonl or csv"
    )]
    DrawnVariant,
    #[error("longer than the limit of {} MiB for a variant", MAX_VARIANT_JSON >> 20)]
    VariantTooLong,
    #[error(
        "this {0} link holds only an id, and no puzzle: use a link with the f-puzzles data in it"
    )]
    OnlyId(&'static str),
    #[error("this SudokuPad link holds a drawing, which states no rules: use an f-puzzles link")]
    Drawing,
    #[error("{0} links are not read: use an f-puzzles link")]
    UnreadLink(&'static str),
    #[error("the f-puzzles data in this link is cut short, corrupt or too long")]
    BrokenLink,
}

impl Cause {
    pub(super) fn invalid(format: &'static str, detail: impl Into<String>) -> Self {
        Self::Invalid(format, detail.into())
    }

    pub(super) fn unsupported(rule: &str) -> Self {
        Self::Unsupported(printable(rule))
    }

    /// Whether the text may yet be a classic board, as it has the signature of no other format.
    pub(super) fn is_classic(&self) -> bool {
        !matches!(
            self,
            Self::Puzzle(_)
                | Self::Invalid(..)
                | Self::Unsupported(_)
                | Self::BoardBesideVariant
                | Self::RepeatedKey(_)
                | Self::DrawnVariant
                | Self::VariantTooLong
                | Self::Unbalanced
        )
    }

    /// Whether it is about a link from which no puzzle can be had.
    pub(super) fn is_unread_link(&self) -> bool {
        matches!(self, Self::OnlyId(_) | Self::Drawing | Self::UnreadLink(_))
    }
}

/// The start of a name from the input, with `?` for anything but printable ASCII.
pub(super) fn printable(name: &str) -> String {
    let plain = |it: char| if matches!(it, ' '..='~') { it } else { '?' };
    name.chars().take(MAX_NAME).map(plain).collect()
}

fn size_hint(count: usize) -> String {
    match count.isqrt() {
        side @ MIN_SIZE..=MAX_SIZE if side * side == count && count != CELLS => {
            format!(": for {side}x{side} boards, give --size {side}")
        }
        _ => String::new(),
    }
}

fn cell_position(cell: usize) -> String {
    match cell {
        ..CELLS => format!("at {}", Position::at(cell, 9)),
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
    #[error(
        "no board found: expected 81 cells on a line, nine rows of nine, CSV, JSON or XML; for another size, give --size"
    )]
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
