//! What can be wrong with one board, and with a whole file.

use std::io;

use sudokud_core::puzzle::{ConstraintKind, InvalidPuzzle, Position, Puzzle};

/// A board, or what is wrong with it.
pub(crate) type Reading = Result<Puzzle, Damage>;

/// Why one board could not be read. It displays the cause and the place within the board, and
/// is safe to print: it quotes only a little of the input, with no control characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct Damage(pub(crate) Box<Cause>);

impl From<Cause> for Damage {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<InvalidPuzzle> for Damage {
    fn from(invalid: InvalidPuzzle) -> Self {
        Cause::from(invalid).into()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Cause {
    #[error("expected {} cells{}, found {found}", size * size, for_size(*size))]
    CellCount { size: usize, found: usize },
    #[error("this looks like a {0}x{0} board: if it is one, give --size {0}")]
    Size(usize),
    #[error("the cells are split into uneven groups: remove the separators")]
    UnevenGroups,
    #[error("the columns of the cells are not in the order of their numbers")]
    CellOrder,
    #[error("expected {size} rows, found {found}")]
    RowCount { size: usize, found: usize },
    #[error("expected {size} cells in row {row}, found {found}")]
    RowWidth {
        size: usize,
        row: usize,
        found: usize,
    },
    #[error(
        "lines {0} to {1} have a row too many or too few, in or near this grid: put a blank line between grids"
    )]
    Misaligned(u64, u64),
    #[error(
        "an empty row or column at the edge may or may not be part of this grid: write 0 for blanks"
    )]
    EmptyEdge,
    #[error("line {0} is text, and interrupts the grid")]
    Interrupted(u64),
    #[error("unexpected character {found:?} at {at}: expected {} or a blank", digits(*size))]
    Stray {
        found: char,
        at: Position,
        size: usize,
    },
    #[error("the cell at {0} is not one digit of this board")]
    NotADigit(Position),
    #[error(
        "this may be written in 0-F or in 1-G, as it has neither end: for 1-G, give --size {0}"
    )]
    Alphabet(usize),
    #[error("the {0} is not valid text: name the file's encoding with --encoding")]
    Encoding(&'static str),
    #[error("a spreadsheet has rounded the board to a number: format its column as text")]
    Rounded,
    #[error(
        "this looks like a board in a layout that is not read: write its cells in order, with '.' for a blank"
    )]
    UnknownLayout,
    #[error("{0}")]
    Misfit(String),
    #[error(
        "these overlapping grids may lie in several ways: draw the spaces between them, or give --grids"
    )]
    WhichGrids,
    #[error("no board where one was expected")]
    Missing,
    #[error("no board, only the outcome '{0}' of an earlier run")]
    OnlyOutcome(&'static str),
    #[error("several boards where one was expected")]
    SeveralBoards,
    #[error("several replies where one was expected: give each a row of its own")]
    SeveralReplies,
    #[error("this is a chat as Python prints it: save the table as JSON Lines or Parquet")]
    PythonChat,
    #[error("expected {expected} fields, found {found}, so the board may be in another column")]
    FieldCount { expected: usize, found: usize },
    #[error("a quote in this row is not closed")]
    StrayQuote,
    #[error("broken JSON: {0}")]
    BrokenJson(String),
    #[error("longer than the limit of {0} MiB")]
    TooLong(usize),
    #[error(transparent)]
    Puzzle(#[from] InvalidPuzzle),
    /// With the name of the format.
    #[error("{0}: {1}")]
    Invalid(&'static str, String),
    #[error("the rule '{0}' is not supported")]
    Unsupported(String),
    #[error("this board states its own rules, and --rule {0} is not among them")]
    RuleNotStated(ConstraintKind),
    #[error(
        "'{0}' gives this board rules that are not read: state them with --rule or in the JSON of a variant, or give --ignore-drawings"
    )]
    RulesBeside(String),
    #[error(
        "{what} may state rules that are not read, and without those the puzzle {finding}: to solve it as it is, give --ignore-drawings"
    )]
    UnreadRules { what: String, finding: &'static str },
    #[error(
        "these ISS lines may be one puzzle or several: join them, or give --input-format lines"
    )]
    IssLines,
    #[error("the field '{0}' is given twice")]
    RepeatedKey(String),
    #[error(
        "this is a drawn variant, and a drawing does not hold the rules: use --format jsonl or csv"
    )]
    DrawnVariant,
    #[error(
        "this {0} link holds only an id, and no puzzle: use a link with the f-puzzles data in it"
    )]
    OnlyId(&'static str),
    #[error("this SudokuPad link holds a drawing, which states no rules: use an f-puzzles link")]
    DrawingLink,
    #[error("{0} links are not read: use an f-puzzles link")]
    UnreadLink(&'static str),
    #[error("the f-puzzles data in this link is cut short, corrupt or too long")]
    BrokenLink,
}

impl Cause {
    pub(crate) fn invalid(format: &'static str, detail: impl Into<String>) -> Self {
        Self::Invalid(format, detail.into())
    }

    pub(crate) fn unsupported(rule: &str) -> Self {
        Self::Unsupported(printable(rule))
    }

    pub(crate) fn broken_json(error: &serde_json::Error) -> Self {
        Self::BrokenJson(json_message(error))
    }

    /// Whether it is about a link from which no puzzle can be had.
    pub(crate) fn is_unread_link(&self) -> bool {
        matches!(
            self,
            Self::OnlyId(_) | Self::DrawingLink | Self::UnreadLink(_)
        )
    }
}

fn for_size(size: usize) -> String {
    match size {
        9 => String::new(),
        _ => format!(" for a {size}x{size} board"),
    }
}

fn digits(size: usize) -> String {
    match size {
        ..=9 => format!("1-{size}"),
        _ => format!("a digit of this {size}x{size} board"),
    }
}

/// The start of a name from the input, with `?` for each control character.
pub(crate) fn printable(name: &str) -> String {
    excerpt(name, 48)
}

pub(crate) fn excerpt(text: &str, length: usize) -> String {
    let plain = |it: char| if it.is_control() { '?' } else { it };
    text.chars().take(length).map(plain).collect()
}

/// The message of `error` without its place, which is within one value and not within the file.
pub(crate) fn json_message(error: &serde_json::Error) -> String {
    let message = error.to_string();
    excerpt(
        message.rsplit_once(" at line ").map_or(&message, |it| it.0),
        140,
    )
}

/// Why the rest of a file cannot be read: the source failed, the file holds no board, or its
/// contents are refused as a whole. It displays as one line for the user.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ReadError(pub(crate) Failure);

impl ReadError {
    /// The error of the source, or `None` if the fault is in the contents.
    pub fn io_error(&self) -> Option<&io::Error> {
        match &self.0 {
            Failure::Io(error) if error.kind() != io::ErrorKind::InvalidData => Some(error),
            _ => None,
        }
    }

    /// Whether the file has a column of puzzles, and it is unclear which has the attempts.
    pub fn needs_attempt_column(&self) -> bool {
        matches!(
            self.0,
            Failure::UnclearColumn {
                noun: "attempt",
                ..
            }
        )
    }
}

/// `names` is a list that is safe to print.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// Damaged gzip, sheets and Parquet have the kind `InvalidData`.
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(
        "no board found: expected 81 cells on a line, nine rows of nine, a table, JSON or XML; for another size, give --size"
    )]
    NoBoard,
    #[error(
        "binary data, not text, gzip, .xlsx or Parquet; for UTF-16 with no byte-order mark, give --encoding"
    )]
    Binary,
    #[error("no column or key is named {name:?}, as {flag} says: there are {names}")]
    NoSuchColumn {
        name: String,
        flag: &'static str,
        names: String,
    },
    #[error("more than one column is named {0:?}")]
    RepeatedColumn(String),
    #[error("cannot tell which of {names} holds the {noun}: name it with --{noun}-column")]
    UnclearColumn { noun: &'static str, names: String },
    #[error("the header is missing, or the file is no table, so {0} has no column to name")]
    NoHeader(&'static str),
    /// A fault after which no record can be told from the next.
    #[error("line {0}: {1}, so the rest of the file cannot be read")]
    Syntax(u64, String),
}

/// A fault in compressed or binary data.
pub(crate) fn invalid_data(message: impl Into<String>) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, excerpt(&message.into(), 190))
}
