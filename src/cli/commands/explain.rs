//! `sudokud explain`.

use crate::cli::bulk::{self, BulkArgs, TimeLimitArg};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input_args::BoardsArg;
use crate::cli::render::Palette;
use crate::cli::render::explain::{ExplanationRenderer, Format};
use crate::job::ExplainOptions;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits as `solve` does.

Examples:
  sudokud explain puzzle.txt
  sudokud explain --format jsonl puzzles.csv")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// Find only the digits that each cell has in some solution, which is quicker
    #[arg(long)]
    true_candidates_only: bool,

    /// How to write the explanations
    #[arg(long, value_enum, default_value_t = Format::Grid)]
    format: Format,

    #[command(flatten)]
    time_limit: TimeLimitArg,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(mut args: Args) -> Result<Exit, Failure> {
    args.time_limit.apply_to(&mut args.bulk);
    let options = ExplainOptions {
        work_limit: args.bulk.search.work_limit,
        true_candidates_only: args.true_candidates_only,
    };
    let renderer = ExplanationRenderer {
        format: args.format,
        palette: Palette::detect(),
        is_brief: args.true_candidates_only,
    };
    bulk::run_on_boards(&args.bulk, renderer, options, args.boards.inputs)
}
