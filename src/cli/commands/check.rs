//! `sudokud check`.

use std::ffi::OsString;

use clap::ValueHint;

use crate::cli::bulk::{BulkArgs, TimeLimitArg};
use crate::cli::exit::{Exit, Failure};
use crate::cli::pairs::Pairs;
use crate::cli::render::Palette;
use crate::cli::render::check::{Format, GradeRenderer};
use crate::cli::{input, output};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
The nth attempt goes with the nth puzzle, and a single puzzle goes with every attempt. It stops if
the files differ in their ids or in their numbers of boards. One file may have both in each row.
An attempt may be any text, such as a language model's whole reply: its final answer is graded.

Exits 0 if every attempt is complete or on track; 1 if some attempt is not; 2 for a usage, I/O or
connection failure.

Examples:
  sudokud check puzzle.txt attempt.txt
  sudokud solve puzzles.txt | sudokud check puzzles.txt
  sudokud check --input-format lines --require-complete puzzles.txt answers.txt
  sudokud check results.jsonl
  sudokud check results.jsonl --attempt-column output --id-column id --format jsonl")]
pub(crate) struct Args {
    /// The puzzles as they were set: a file, a board, or - for standard input
    #[arg(value_hint = ValueHint::FilePath, required_unless_present = "attempt_column")]
    puzzles: Option<OsString>,

    /// What was made of them, complete or not: likewise [default: -, or a column of the file of
    /// the puzzles]
    #[arg(value_hint = ValueHint::FilePath)]
    attempts: Option<OsString>,

    /// The column or JSON key that holds the attempt
    #[arg(long, value_name = "NAME")]
    attempt_column: Option<String>,

    /// Exit 1 unless every attempt is complete
    #[arg(long)]
    require_complete: bool,

    /// How to write the verdicts [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    time_limit: TimeLimitArg,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(mut args: Args) -> Result<Exit, Failure> {
    args.time_limit.apply_to(&mut args.bulk);
    let format = args
        .format
        .unwrap_or(output::default_format(Format::Grid, Format::Line));
    let renderer = GradeRenderer {
        format,
        palette: Palette::detect(),
        requires_complete: args.require_complete,
        scores: Box::leak(Box::default()),
    };
    let (bulk, work_limit) = (&args.bulk, args.bulk.search.work_limit);
    let column = args.attempt_column.as_deref();
    let puzzles = args.puzzles.unwrap_or(input::STDIN.into());
    let pairs = Pairs::find(&bulk.input, puzzles, args.attempts, column)?;
    if column.is_some() || matches!(pairs, Pairs::OneFile(..)) {
        renderer.scores.mark_as_results();
    }
    pairs.run(bulk, renderer, work_limit)
}
