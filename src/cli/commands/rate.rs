//! `sudokud rate`.

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input_args::BoardsArg;
use crate::cli::render::rate::{Format, RatingRenderer};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The levels are easy (below 1.5), medium (below 2.5), hard (below 5.0), diabolical (below 9.0) and
extreme. The default work limit covers every classic puzzle below 10.0.

A classic puzzle is rated as Sudoku Explainer 1.2.1 rates it. Any other size or rules get a rating on
a scale of sudokud's own, with the same levels.

Exits 0 if every board has exactly one solution and its exact rating; 1 if some board has not;
2 for a usage, I/O or connection failure.

Examples:
  sudokud rate puzzles.txt
  sudokud rate --format csv puzzles.txt > rated.csv
  sudokud rate --work-limit 100000000 hardest.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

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
        args.boards.inputs,
    )
}
