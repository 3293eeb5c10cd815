//! Why the rest of a file's rows cannot be read.

use std::io;

/// A longer row is damaged. It leaves room for pages of prose in a column beside the board.
pub(super) const MAX_ROW: usize = 4 << 20;

/// The damage of a row that is longer than [`MAX_ROW`].
pub(super) fn too_long() -> String {
    format!("longer than the limit of {} MiB for a row", MAX_ROW >> 20)
}

/// It displays as one line for the user. `names` is a list that is safe to print.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("no board found: there are no rows")]
    NoRows,
    #[error("no column or key is named {name:?}, as {flag} says: there are {names}")]
    NoSuchColumn {
        name: String,
        flag: &'static str,
        names: String,
    },
    #[error("more than one column is named {0:?}")]
    RepeatedColumn(String),
    #[error("cannot tell which of {names} holds the {noun}: name it with {flag}")]
    UnclearColumn {
        noun: &'static str,
        flag: &'static str,
        names: String,
    },
    #[error("line {0} has a board where a header should be: add one, or use --input-format lines")]
    NoHeader(u64),
    #[error("line {0}: a quote in this row is never closed")]
    OpenQuote(u64),
    #[error("line {line}: broken JSON, after which no row can be told from the next: {cause}")]
    BrokenJson { line: u64, cause: String },
    #[error("line {0}: this row is too long, and its end was not found")]
    EndlessRow(u64),
}
