//! `sudokud check`.

use std::ffi::OsString;
use std::iter;

use clap::ValueHint;

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::exit::{Exit, Failure};
use crate::cli::pairs::Pairs;
use crate::cli::render::Palette;
use crate::cli::render::check::{Format, GradeRenderer};
use crate::cli::{input, output};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Puzzles and attempts are paired in order. A single puzzle goes with every attempt.

Exits 0 if every attempt is complete or on track; 1 if some attempt is not; 2 for a usage, I/O or
connection failure.

Examples:
  sudokud check puzzle.txt attempt.txt
  sudokud solve puzzles.txt | sudokud check puzzles.txt")]
pub(crate) struct Args {
    /// The puzzles as they were set: a file, a board, or - for standard input
    #[arg(value_hint = ValueHint::FilePath)]
    puzzles: OsString,

    /// What was made of them, complete or not: likewise
    #[arg(default_value = input::STDIN, value_hint = ValueHint::FilePath)]
    attempts: OsString,

    /// How to write the verdicts [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    if args.puzzles == input::STDIN && args.attempts == input::STDIN {
        return Err(Failure::new(
            "puzzles and attempts cannot both be on standard input",
        ));
    }
    let format = args
        .format
        .unwrap_or(output::default_format(Format::Grid, Format::Line));
    let renderer = GradeRenderer(format, Palette::detect());
    let arguments = vec![args.puzzles, args.attempts];
    let open = |both: Vec<OsString>| iter::once_with(move || Pairs::open(&both[0], &both[1]));
    bulk::run(
        &args.bulk,
        renderer,
        args.bulk.search.work_limit,
        arguments,
        open,
    )
}
