//! `sudokud explain`.

use std::ffi::OsString;

use clap::ValueHint;

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input;
use crate::cli::render::Palette;
use crate::cli::render::explain::{ExplanationRenderer, Format};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits as `solve` does.

Examples:
  sudokud explain puzzle.txt
  sudokud explain --format jsonl puzzles.csv")]
pub(crate) struct Args {
    /// Files of boards in any common layout, boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// How to write the explanations
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    format: Format,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let renderer = ExplanationRenderer(args.format, Palette::detect());
    let work_limit = args.bulk.search.work_limit;
    bulk::run_on_boards(&args.bulk, renderer, work_limit, args.inputs)
}
