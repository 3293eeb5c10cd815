//! `sudokud hint`.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::ValueHint;

use crate::analysis::Until;
use crate::cli::bulk::BulkArgs;
use crate::cli::exit::{Exit, Failure};
use crate::cli::input;
use crate::cli::language_args;
use crate::cli::pairs::{self, Pairs};
use crate::cli::render::Palette;
use crate::cli::render::hint::{Format, HintRenderer};
use crate::job::HintOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Files with several puzzles and attempts are paired as `check` pairs them.

Exits 0 if every puzzle has exactly one solution, no attempt has a mistake and all the steps were
found; 1 if not; 2 for a usage, I/O or connection failure.

Examples:
  sudokud hint puzzle.txt
  sudokud hint puzzle.txt my-entries.txt
  sudokud hint --to-end --format text puzzle.txt")]
pub(crate) struct Args {
    /// The puzzle as it was set: a file, a board, or - for standard input
    #[arg(value_hint = ValueHint::FilePath, default_value = input::STDIN)]
    puzzle: OsString,

    /// The player's entries or pencil marks so far: likewise [default: none]
    #[arg(value_hint = ValueHint::FilePath)]
    attempt: Option<OsString>,

    /// Go on until the board is full, and not only to the next placement
    #[arg(long)]
    to_end: bool,

    /// The language of the steps, as a BCP 47 tag: en, de, es, or an added one
    #[arg(long, value_name = "TAG", default_value = "en")]
    language: String,

    /// A Fluent file with another language, named by its tag, as in fr.ftl; repeatable
    #[arg(long, value_name = "FILE", conflicts_with = "servers")]
    language_file: Vec<PathBuf>,

    /// The CSV column or JSON key that holds the attempt
    #[arg(long, value_name = "NAME")]
    attempt_column: Option<String>,

    /// How to write the steps
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    format: Format,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let renderer = HintRenderer(args.format, Palette::detect());
    let options = HintOptions {
        until: if args.to_end {
            Until::End
        } else {
            Until::NextPlacement
        },
        work_limit: args.bulk.search.work_limit,
        language: language_args::languages(&args.language_file)?.find(&args.language),
    };
    match (args.attempt, args.attempt_column.as_deref()) {
        (None, None) => pairs::run_on_puzzles(&args.bulk, renderer, options, args.puzzle),
        (attempt, column) => Pairs::find(&args.bulk.input, args.puzzle, attempt, column)?
            .run(&args.bulk, renderer, options),
    }
}
