//! `sudokud rate`.

use std::ffi::OsString;

use clap::ValueHint;

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input;
use crate::cli::render::rate::{Format, RatingRenderer};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The levels are easy (below 1.5), medium (below 2.5), hard (below 5.0), diabolical (below 9.0) and
extreme. The default work limit covers every puzzle below 10.0.

Exits 0 if every board has exactly one solution and its exact rating; 1 if some board has not;
2 for a usage, I/O or connection failure.

Examples:
  sudokud rate puzzles.txt
  sudokud rate --format csv puzzles.txt > rated.csv
  sudokud rate --work-limit 100000000 hardest.txt")]
pub(crate) struct Args {
    /// Files of boards in any common layout, boards themselves, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    inputs: Vec<OsString>,

    /// How to write the ratings
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let work_limit = args.bulk.search.work_limit;
    bulk::run_on_boards(
        &args.bulk,
        RatingRenderer(args.format),
        work_limit,
        args.inputs,
    )
}
