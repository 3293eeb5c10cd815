//! How a file is read.

use encoding_rs::Encoding;

use crate::defaults::Defaults;

/// The settings of a [`Reader`](crate::Reader). The default reads the puzzles of any file.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The format of a text file. Without it, the head of the file decides.
    pub format: Option<Format>,
    /// The encoding of text with no byte-order mark. Without it, UTF-8.
    pub encoding: Option<&'static Encoding>,
    /// Which boards are wanted.
    pub target: Target,
    /// The column or key with the puzzle.
    pub puzzle_column: Option<String>,
    /// The column or key with the attempt.
    pub attempt_column: Option<String>,
    /// The column or key with the record's id.
    pub id_column: Option<String>,
    /// Whether a file may lack `id_column`.
    pub is_id_optional: bool,
    /// The size and rules of boards whose file does not say.
    pub defaults: Defaults,
    /// Whether the source may pause, as a pipe or a terminal does. A board that is complete at a
    /// pause is then given out, with no look at the line after it.
    pub is_interactive: bool,
}

/// A format of text files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Every line is a record, a blank one too.
    Lines,
    /// Every row under the header is a record, an empty one too unless only such rows follow.
    Csv,
    /// JSON or JSON Lines.
    Json,
}

/// Which boards of a file are wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Target {
    /// Puzzles. A solution beside one is passed over.
    #[default]
    Puzzles,
    /// Attempts. A puzzle beside one is passed over, and never stands in for it.
    Attempts,
    /// The puzzle and the attempt of each row.
    Both,
}

impl Options {
    pub(crate) fn defaults_for_target(&self) -> Defaults {
        match self.target {
            Target::Attempts => Defaults {
                size: self.defaults.size.filter(|&it| it != 9),
                ..Defaults::for_attempts(self.defaults.board.as_ref())
            },
            _ => self.defaults.clone(),
        }
    }

    /// The columns that the file must have, each with the flag that names it.
    pub(crate) fn required_columns(&self) -> impl Iterator<Item = (&str, &'static str)> {
        let id = self.id_column.as_deref().filter(|_| !self.is_id_optional);
        [
            (self.puzzle_column.as_deref(), "--puzzle-column"),
            (self.attempt_column.as_deref(), "--attempt-column"),
            (id, "--id-column"),
        ]
        .into_iter()
        .filter_map(|(name, flag)| Some((name?, flag)))
    }
}
