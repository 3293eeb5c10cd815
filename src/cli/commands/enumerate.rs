//! `sudokud enumerate`.

use std::ffi::OsString;

use clap::{ValueHint, value_parser};
use futures_util::stream::{StreamExt, TryStreamExt};

use crate::cli::engine_args::WorkersArg;
use crate::cli::exit::{self, Exit, Failure};
use crate::cli::input::{self, Source};
use crate::cli::input_args::InputArgs;
use crate::cli::output;
use crate::cli::render::enumerate::{Format, SolutionPrinter};
use crate::cli::runner::{Runner, SearchArgs, Target};
use crate::formats::Record;
use crate::scheduler::Owner;
use crate::service::DEFAULT_SOLUTION_LIMIT;

#[derive(Debug, clap::Args)]
#[command(after_help = "\
Exits 0 if the board has a solution, whether or not the limit cut the list short; 1 if it has none,
is malformed or was given up on; 2 for a usage, I/O or connection failure.

Examples:
  sudokud enumerate puzzle.txt
  sudokud enumerate --limit 1000000 puzzle.txt > solutions.txt")]
pub(crate) struct Args {
    /// A file with one board, the board itself, or - for standard input
    #[arg(value_name = "FILE|BOARD", default_value = input::STDIN)]
    #[arg(value_hint = ValueHint::FilePath)]
    input: OsString,

    /// List at most N solutions
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SOLUTION_LIMIT)]
    #[arg(value_parser = value_parser!(u64).range(1..))]
    limit: u64,

    /// How to write the solutions [default: grid on a terminal, else line]
    #[arg(long, value_enum)]
    format: Option<Format>,

    #[command(flatten)]
    input_args: InputArgs,

    #[command(flatten)]
    workers: WorkersArg,

    #[command(flatten)]
    search: SearchArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let runner = Runner::new(&args.search, args.workers.get())?;
    let mut source = Source::open(&args.input, 1, &args.input_args.puzzles()?);
    let Record {
        line, board, id, ..
    } = source.only_record("enumerate")?;
    let at = source
        .name
        .at(line)
        .with_id(id.as_deref(), args.input_args.has_id());
    let Ok(board) = board.map_err(|damage| exit::complain(at.describe(damage))) else {
        return Ok(Exit::Negative);
    };
    let format = args
        .format
        .unwrap_or(output::default_format(Format::Grid, Format::Line));
    let mut printer = SolutionPrinter::new(&board, at, format);
    let (limit, work_limit) = (args.limit, args.search.work_limit);
    runner.block_on(async {
        let mut pages = match &runner.target {
            Target::Local(service) => {
                let pages =
                    service.enumerate(Owner::default(), board.clone(), limit, work_limit, false);
                pages.err_into::<Failure>().boxed()
            }
            Target::Remote(client) => client
                .pages(board.clone(), limit, work_limit)
                .err_into()
                .boxed(),
        };
        let mut is_solved = false;
        while let Some(page) = pages.try_next().await? {
            printer.print(&page)?;
            is_solved = page.end.is_some_and(|end| end.outcome.is_solved());
        }
        Ok(Exit::of(is_solved))
    })
}
