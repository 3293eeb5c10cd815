//! The flags that say which files are read, and how.

use std::ffi::OsString;

use clap::{ValueEnum, ValueHint};

use super::exit::Failure;
use super::rules_args::RulesArgs;
use crate::formats::{Encoding, Format, Options, Target};

/// The argument that stands for standard input.
pub(crate) const STDIN: &str = "-";

#[derive(Debug, clap::Args)]
pub(crate) struct BoardsArg {
    /// Files of boards (text, CSV, JSON, XML, .xlsx or Parquet), boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    pub(crate) inputs: Vec<OsString>,
}

#[derive(Clone, Debug, clap::Args)]
pub(crate) struct InputArgs {
    /// The format of the files, if their contents should not decide
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t = InputFormat::Auto)]
    input_format: InputFormat,

    /// The column or JSON key that holds the puzzle
    #[arg(long, value_name = "NAME")]
    puzzle_column: Option<String>,

    /// The column or JSON key to copy to csv and jsonl output, as `id`
    #[arg(long, value_name = "NAME")]
    id_column: Option<String>,

    /// The encoding of text with no byte-order mark, such as windows-1252 [default: utf-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding)]
    encoding: Option<&'static Encoding>,

    #[command(flatten)]
    rules: RulesArgs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
enum InputFormat {
    /// Any common layout, told from the contents
    Auto,
    /// Every line is a record, a blank one too
    Lines,
    /// A table: every row under the header is a record
    #[value(alias = "tsv")]
    Csv,
    /// JSON or JSON Lines
    #[value(alias = "jsonl")]
    Json,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("expected a WHATWG label, such as utf-16le, windows-1252 or shift_jis")
}

impl InputArgs {
    /// For a command with no flags but `rules` to say how a file is read.
    pub(super) fn automatic(rules: RulesArgs) -> Self {
        Self {
            input_format: InputFormat::Auto,
            puzzle_column: None,
            id_column: None,
            encoding: None,
            rules,
        }
    }

    pub(super) fn has_id(&self) -> bool {
        self.id_column.is_some()
    }

    /// Whether the flags say that the files have columns.
    pub(super) fn has_columns(&self) -> bool {
        self.puzzle_column.is_some()
            || self.has_id()
            || matches!(self.input_format, InputFormat::Csv | InputFormat::Json)
    }

    /// How a file of puzzles is read.
    pub(super) fn puzzles(&self) -> Result<Options, Failure> {
        let format = match self.input_format {
            InputFormat::Auto => None,
            InputFormat::Lines if self.has_columns() => return Err(no_columns()),
            InputFormat::Lines => Some(Format::Lines),
            InputFormat::Csv => Some(Format::Csv),
            InputFormat::Json => Some(Format::Json),
        };
        Ok(Options {
            format,
            encoding: self.encoding,
            puzzle_column: self.puzzle_column.clone(),
            id_column: self.id_column.clone(),
            defaults: self.rules.defaults()?,
            ..Options::default()
        })
    }

    /// Evaluations mix sizes in one file, and an attempt shows whether a size was read rightly.
    fn puzzles_of_any_size(&self) -> Result<Options, Failure> {
        let options = self.puzzles()?;
        Ok(Options {
            defaults: options.defaults.with_any_size(),
            ..options
        })
    }

    pub(super) fn puzzles_without_ids(&self) -> Result<Options, Failure> {
        Ok(Options {
            id_column: None,
            ..self.puzzles()?
        })
    }

    /// How a file with a puzzle and an attempt in each row is read.
    pub(super) fn both(&self, attempt_column: Option<&str>) -> Result<Options, Failure> {
        if attempt_column.is_some() && attempt_column == self.puzzle_column.as_deref() {
            return Err(Failure::new(
                "--puzzle-column and --attempt-column name the same column of the same file",
            ));
        }
        self.with_attempts(Target::Both, attempt_column)
    }

    /// How a file of puzzles and one of attempts are read. Either may lack the ids.
    pub(super) fn pair(&self, attempt_column: Option<&str>) -> Result<[Options; 2], Failure> {
        let attempts = Options {
            puzzle_column: None,
            ..self.with_attempts(Target::Attempts, attempt_column)?
        };
        Ok([self.puzzles_of_any_size()?, attempts].map(|it| Options {
            is_id_optional: true,
            ..it
        }))
    }

    fn with_attempts(&self, target: Target, column: Option<&str>) -> Result<Options, Failure> {
        if column.is_some() && self.input_format == InputFormat::Lines {
            return Err(no_columns());
        }
        Ok(Options {
            target,
            attempt_column: column.map(str::to_owned),
            ..self.puzzles_of_any_size()?
        })
    }
}

fn no_columns() -> Failure {
    Failure::new("--input-format lines has no columns to name: use csv or json")
}
