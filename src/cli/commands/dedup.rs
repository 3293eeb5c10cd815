//! `sudokud dedup`.

use std::ffi::OsString;

use clap::ValueHint;

use crate::cli::bulk::{self, BulkArgs};
use crate::cli::dedup::Classes;
use crate::cli::exit::{Exit, Failure};
use crate::cli::input;
use crate::cli::input_args::BoardsArg;
use crate::cli::render::dedup::{Format, KeyRenderer};

#[derive(Debug, clap::Args)]
#[command(mut_arg("work_limit", |it| it.hide(true)))]
#[command(after_help = "\
It writes the first board of each class, as it was given, and says on standard error how many it
dropped and why. `sudokud help canonicalize` says which boards are equivalent.

Exits 0 if every board could be compared; 1 if some board clashes, has pencil marks or is
malformed; 2 for such a board among those to exclude, or a usage, I/O or connection failure.

Examples:
  sudokud dedup puzzles.txt
  sudokud dedup train.txt --exclude test.txt > clean.txt
  sudokud dedup train.csv --exclude test.csv --id-column id --format jsonl")]
pub(crate) struct Args {
    #[command(flatten)]
    boards: BoardsArg,

    /// Also drop every board that has an equivalent in this file. Repeat it for more
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    exclude: Vec<OsString>,

    /// How to write the boards that are kept
    #[arg(long, value_enum, default_value_t = Format::Line)]
    format: Format,

    #[command(flatten)]
    bulk: BulkArgs,
}

pub(crate) fn run(args: Args) -> Result<Exit, Failure> {
    let is_piped = |files: &[OsString]| files.iter().any(|it| it == input::STDIN);
    if is_piped(&args.boards.inputs) && is_piped(&args.exclude) {
        return Err(Failure::new(
            "the boards and those to exclude cannot both be on standard input",
        ));
    }
    let (mut classes, mut exit) = (Classes::default(), Exit::Success);
    let layout = args.bulk.input.puzzles()?;
    if !args.exclude.is_empty() {
        let open = bulk::open_each(args.bulk.input.puzzles_without_ids()?);
        let exclude = &mut |text: &mut _| classes.exclude(text);
        exit = bulk::run_through(
            &args.bulk,
            KeyRenderer(None),
            (),
            args.exclude,
            open,
            exclude,
        )?;
    }
    // Without all that is to be excluded, no board can be let through.
    match exit {
        Exit::Success => {}
        Exit::Trouble => return Ok(exit),
        _ => {
            return Err(Failure::new(
                "nothing was written, since a board like those above could get through: mend or remove them",
            ));
        }
    }
    let (renderer, filter) = (KeyRenderer(Some(args.format)), &mut |text: &mut _| {
        classes.keep_new(text)
    });
    exit = bulk::run_through(
        &args.bulk,
        renderer,
        (),
        args.boards.inputs,
        bulk::open_each(layout),
        filter,
    )?;
    if !args.bulk.is_quiet() {
        classes.report();
    }
    Ok(exit)
}
