//! The flags that say which files are read, and how.

use std::ffi::OsString;

use clap::{ValueEnum, ValueHint};

use super::exit::Failure;
use super::rules_args::RulesArgs;
use crate::formats::explicit::{Columns, Format, Kind};

/// The argument that stands for standard input.
pub(crate) const STDIN: &str = "-";

#[derive(Debug, clap::Args)]
pub(crate) struct BoardsArg {
    /// Files of boards in any common layout, boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) inputs: Vec<OsString>,
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct InputArgs {
    /// How to read the files. With any but auto, each row gives exactly one record
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t = InputFormat::Auto)]
    input_format: InputFormat,

    /// The CSV column or JSON key that holds the puzzle
    #[arg(long, value_name = "NAME")]
    puzzle_column: Option<String>,

    /// The CSV column or JSON key to copy to csv and jsonl output, as `id`
    #[arg(long, value_name = "NAME")]
    id_column: Option<String>,

    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum InputFormat {
    /// Any common layout, told from the contents
    Auto,
    /// Every line is a record, a blank one too
    Lines,
    /// Every row under the header is a record
    #[value(alias = "tsv")]
    Csv,
    /// Every object of an array, or of JSON Lines, is a record
    #[value(alias = "jsonl")]
    Json,
}

/// How one file is read.
#[derive(Clone)]
pub(crate) struct Layout {
    /// `None` if it is told from the contents.
    pub(super) format: Option<Format>,
    pub(super) columns: Columns,
}

impl InputArgs {
    /// For a command with no flags but `rules` to say how a file is read.
    pub(super) fn automatic(rules: RulesArgs) -> Self {
        Self {
            input_format: InputFormat::Auto,
            puzzle_column: None,
            id_column: None,
            rules,
        }
    }

    pub(super) fn has_id(&self) -> bool {
        self.id_column.is_some()
    }

    /// The layout of a file of puzzles.
    pub(super) fn puzzles(&self) -> Result<Layout, Failure> {
        self.layout(Kind::Puzzles, None, true)
    }

    pub(super) fn puzzles_without_ids(&self) -> Result<Layout, Failure> {
        self.layout(Kind::Puzzles, None, false)
    }

    /// The layout of a file with a puzzle and an attempt in each row.
    pub(super) fn both(&self, attempt_column: Option<&str>) -> Result<Layout, Failure> {
        if attempt_column.is_some() && attempt_column == self.puzzle_column.as_deref() {
            return Err(Failure::new(
                "--puzzle-column and --attempt-column name the same column of the same file",
            ));
        }
        self.layout(Kind::Both, attempt_column, true)
    }

    /// The layouts of a file of puzzles and one of attempts. Ids are looked for in each file that
    /// the other flags give columns to, or else in the attempts.
    pub(super) fn pair(&self, attempt_column: Option<&str>) -> Result<[Layout; 2], Failure> {
        let is_explicit = self.input_format != InputFormat::Auto;
        let has_puzzle_ids = is_explicit || self.puzzle_column.is_some();
        let has_attempt_ids = is_explicit || attempt_column.is_some() || !has_puzzle_ids;
        let mut puzzles = self.layout(Kind::Puzzles, None, has_puzzle_ids)?;
        puzzles.columns.is_id_optional = has_attempt_ids;
        let attempts = self.layout(Kind::Attempts, attempt_column, has_attempt_ids)?;
        Ok([puzzles, attempts])
    }

    fn layout(&self, kind: Kind, attempt: Option<&str>, has_ids: bool) -> Result<Layout, Failure> {
        let assumed = self.rules.assumed()?;
        let columns = Columns {
            kind,
            puzzle: self
                .puzzle_column
                .clone()
                .filter(|_| kind != Kind::Attempts),
            attempt: attempt.map(str::to_owned),
            id: self.id_column.clone().filter(|_| has_ids),
            is_id_optional: false,
            assumed: match kind {
                Kind::Attempts => assumed.for_attempts(),
                Kind::Puzzles | Kind::Both => assumed,
            },
        };
        let has_names = columns.puzzle.is_some() || attempt.is_some() || columns.id.is_some();
        let format = match self.input_format {
            InputFormat::Auto => has_names.then_some(Format::CsvOrJson),
            InputFormat::Lines if has_names => {
                return Err(Failure::new(
                    "--input-format lines has no columns to name: use csv or json",
                ));
            }
            InputFormat::Lines => Some(Format::Lines),
            InputFormat::Csv => Some(Format::Csv),
            InputFormat::Json => Some(Format::Json),
        };
        Ok(Layout { format, columns })
    }
}
