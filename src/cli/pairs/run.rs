//! Choosing how a command's puzzles and attempts are read.

use std::ffi::OsString;
use std::iter;

use super::no_attempts::NoAttempts;
use super::one_file::OneFile;
use super::two_files::TwoFiles;
use crate::analysis::Attempt;
use crate::cli::bulk::{self, BulkArgs, ReadFor, Renderer};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input::{self, Source};
use crate::puzzle::Puzzle;
use crate::service::Options;

/// Answers each puzzle, with no entries made yet.
pub(crate) fn run_on_puzzles<R: Renderer>(
    bulk: &BulkArgs,
    renderer: R,
    options: Options<R::Operation>,
    puzzles: OsString,
) -> Result<Exit, Failure>
where
    Attempt<Puzzle>: ReadFor<R::Operation>,
{
    let reading = bulk.input.puzzles()?;
    bulk::run(bulk, renderer, options, vec![puzzles], |file| {
        iter::once_with(move || NoAttempts(Source::open(&file[0], 1, &reading)))
    })
}

/// Answers each pair. Without `attempts`, they are in `column` of the puzzles' file, or else on
/// standard input.
pub(crate) fn run<R: Renderer>(
    bulk: &BulkArgs,
    renderer: R,
    options: Options<R::Operation>,
    puzzles: OsString,
    attempts: Option<OsString>,
    column: Option<&str>,
) -> Result<Exit, Failure>
where
    Attempt<Puzzle>: ReadFor<R::Operation>,
{
    let has_columns = column.is_some() || bulk.input.has_columns();
    // One file that is named twice is read once, so that its two columns must differ.
    let is_one_file = match &attempts {
        Some(attempts) => has_columns && input::is_same_file(&puzzles, attempts),
        None => column.is_some() && !input::is_board(&puzzles),
    };
    if is_one_file {
        let reading = bulk.input.both(column)?;
        return bulk::run(bulk, renderer, options, vec![puzzles], |file| {
            iter::once_with(move || OneFile(Source::open(&file[0], 1, &reading)))
        });
    }
    let attempts = attempts.unwrap_or(input::STDIN.into());
    if puzzles == input::STDIN && attempts == input::STDIN {
        return Err(Failure::new(
            "puzzles and attempts cannot both be on standard input",
        ));
    }
    let readings = bulk.input.pair(column)?;
    bulk::run(bulk, renderer, options, vec![puzzles, attempts], |both| {
        iter::once_with(move || TwoFiles::open([&both[0], &both[1]], &readings))
    })
}
