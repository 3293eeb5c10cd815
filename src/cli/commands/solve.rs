//! `sudokud solve`.

use clap::{ValueEnum, value_parser};

use crate::cli::bulk::{self, BulkArgs, TimeLimitArg};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input_args::BoardsArg;
use crate::cli::output;
use crate::cli::render::Palette;
use crate::cli::render::solve::{AnswerRenderer, Format};
use crate::engine::{Mode, Options};

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if every board has a solution; 1 if some board has none, is malformed or was given up on;
2 for a usage, I/O or connection failure.

Examples:
  sudokud solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  sudokud solve puzzles.txt > solutions.txt
  sudokud solve --format csv puzzles.json more/*.sdk
  sudokud solve --format csv --puzzle-column quiz --id-column key puzzles.csv
  sudokud solve --mode count --count-limit 1000 puzzles.txt
  sudokud solve --server 127.0.0.1:50051 --server 127.0.0.1:50052 puzzles.txt")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// How to write the results [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    /// The question to answer about each board [default: check-unique]
    #[arg(long, value_enum)]
    mode: Option<ModeArg>,

    /// Stop counting at N solutions; implies --mode count [default: 2]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    count_limit: Option<u64>,

    #[command(flatten)]
    time_limit: TimeLimitArg,

    #[command(flatten)]
    bulk: BulkArgs,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ModeArg {
    /// The first solution in row-major order, and whether there is another
    #[value(aliases = ["check_unique", "unique"])]
    CheckUnique,
    /// Any solution
    Any,
    /// The number of solutions, up to --count-limit
    Count,
}

impl Args {
    fn options(&self) -> Result<Options, Failure> {
        let mode = match (self.mode, self.count_limit) {
            (Some(ModeArg::Count), _) | (None, Some(_)) => Mode::Count,
            (Some(_), Some(_)) => return Err(Failure::new("--count-limit needs --mode count")),
            (Some(ModeArg::Any), None) => Mode::Any,
            (Some(ModeArg::CheckUnique) | None, None) => Mode::CheckUnique,
        };
        Ok(Options::new(mode)
            .with_count_limit(self.count_limit.unwrap_or(Options::DEFAULT_COUNT_LIMIT))
            .with_work_limit(self.bulk.search.work_limit))
    }
}

pub(crate) fn run(mut args: Args) -> Result<Exit, Failure> {
    args.time_limit.apply_to(&mut args.bulk);
    let options = args.options()?;
    let format = args
        .format
        .unwrap_or(output::default_format(Format::Grid, Format::Line));
    let renderer = AnswerRenderer(format, Palette::detect());
    bulk::run_on_boards(&args.bulk, renderer, options, args.boards.inputs)
}
