//! `sudokud minimize`.

use crate::cli::bulk::{self, BulkArgs, TimeLimitArg};
use crate::cli::choices::one_of;
use crate::cli::exit::{Exit, Failure};
use crate::cli::input_args::BoardsArg;
use crate::cli::render::derived::Format;
use crate::cli::render::minimize::MinimizedRenderer;
use crate::generate::Symmetry;
use crate::job::MinimizeOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if every board has exactly one solution, and the symmetry; 1 if not; 2 for a usage, I/O or
connection failure.

Examples:
  sudokud minimize puzzles.txt
  sudokud minimize --symmetry rotate-180 --format csv puzzles.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// A symmetry that the givens have, and are to keep
    #[arg(long, value_parser = one_of(Symmetry::ALL, Symmetry::name), default_value = "none")]
    symmetry: Symmetry,

    /// How to write the puzzles
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    #[command(flatten)]
    time_limit: TimeLimitArg,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(mut args: Args) -> Result<Exit, Failure> {
    args.time_limit.apply_to(&mut args.bulk);
    let options = MinimizeOptions {
        symmetry: args.symmetry,
        work_limit: args.bulk.search.work_limit,
    };
    bulk::run_on_boards(
        &args.bulk,
        MinimizedRenderer(args.format),
        options,
        args.boards.inputs,
    )
}
