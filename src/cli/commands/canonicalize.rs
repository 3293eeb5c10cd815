//! `sudokud canonicalize`.

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input_args::BoardsArg;
use crate::cli::render::canonicalize::CanonicalRenderer;
use crate::cli::render::derived::Format;

#[derive(Debug, clap::Args)]
#[command(mut_arg("work_limit", |it| it.hide(true)))]
#[command(after_help = "\
Boards are equivalent if one becomes the other by relabelling digits, transposing, or reordering
bands, stacks, or the rows and columns within them. The form is the smallest such board.

Exits 0 if every board has a form; 1 if some board clashes, has pencil marks or is malformed; 2 for
a usage, I/O or connection failure.

Examples:
  sudokud canonicalize puzzles.txt
  sudokud canonicalize --format jsonl puzzles.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// How to write the forms
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    bulk::run_on_boards(
        &args.bulk,
        CanonicalRenderer(args.format),
        (),
        args.boards.inputs,
    )
}
