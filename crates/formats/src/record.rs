//! One item of a file.

use std::fmt;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;
use sudokud_core::puzzle::Puzzle;

use crate::entries::Entries;
use crate::error::{Cause, Damage};

/// One board of a file, or the place where one should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The line on which it starts, from 1. In a sheet or a Parquet file, its row.
    pub line: u64,
    /// The board with its rules, or what is wrong with it. See [`Puzzle::as_board`] for a classic one.
    pub board: Result<Puzzle, Damage>,
    /// The attempt at `board`, for [`Target::Both`](crate::Target::Both). For
    /// [`Target::Attempts`](crate::Target::Attempts) it is set in place of `board` if it may be a text.
    pub attempt: Option<Box<Entries>>,
    /// Set if the file has the id column that was asked for.
    pub id: Option<Box<Id>>,
}

impl Record {
    /// A record with no attempt and no id.
    #[inline]
    pub fn new(line: u64, board: Result<Puzzle, Damage>) -> Self {
        Self {
            line,
            board,
            attempt: None,
            id: None,
        }
    }

    /// A record of a file of attempts, with no id.
    pub fn of_attempt(line: u64, entries: Entries) -> Self {
        Self {
            attempt: Some(Box::new(entries)),
            ..Self::new(line, Err(Cause::Missing.into()))
        }
    }
}

/// The user's id for a record. It serializes as it was written.
#[derive(Clone, Debug)]
pub enum Id {
    /// The row has none, or is too damaged to tell.
    Missing,
    /// A field of a table, or a JSON string.
    Text(String),
    /// A number or any other JSON value, on one line.
    Json(Box<RawValue>),
}

impl Id {
    /// The id with no quotes. Empty if it is missing.
    pub fn text(&self) -> &str {
        match self {
            Self::Missing => "",
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }
}

/// The number 7 and the text `7` are the same id, as a table cannot tell them apart.
impl PartialEq for Id {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Id {}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl Serialize for Id {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Missing => serializer.serialize_none(),
            Self::Text(text) => text.serialize(serializer),
            Self::Json(json) => json.serialize(serializer),
        }
    }
}
