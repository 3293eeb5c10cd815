//! Choosing how a command's puzzles and attempts are read.

use std::ffi::{OsStr, OsString};
use std::iter;

use super::no_attempts::NoAttempts;
use super::one_file::OneFile;
use super::two_files::TwoFiles;
use crate::analysis::Attempt;
use crate::cli::bulk::{self, BulkArgs, ReadFor, Renderer};
use crate::cli::exit::{Exit, Failure};
use crate::cli::input::{self, Source};
use crate::cli::input_args::InputArgs;
use crate::formats;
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

/// Where the puzzles and their attempts are, and how they are read.
pub(crate) enum Pairs {
    OneFile(OsString, Box<formats::Options>),
    TwoFiles([OsString; 2], Box<[formats::Options; 2]>),
}

impl Pairs {
    /// Without `attempts`, they are in `column` of the puzzles' file, or else on standard input. If
    /// nothing comes there, they are in that file all the same if it has two boards in a row.
    pub(crate) fn find(
        input: &InputArgs,
        puzzles: OsString,
        attempts: Option<OsString>,
        column: Option<&str>,
    ) -> Result<Self, Failure> {
        let has_columns = column.is_some() || input.has_columns();
        let is_one_file = match &attempts {
            // One file that is named twice is read once, so that its two columns must differ.
            Some(attempts) => has_columns && input::is_same_file(&puzzles, attempts),
            None if input::is_board(&puzzles) => false,
            None if column.is_some() || puzzles == input::STDIN => true,
            None => has_rows(&puzzles, &input.both(None)?) && input::is_stdin_unused(),
        };
        if is_one_file {
            return Ok(Self::OneFile(puzzles, input.both(column)?.into()));
        }
        let attempts = attempts.unwrap_or(input::STDIN.into());
        if puzzles == input::STDIN && attempts == input::STDIN {
            return Err(Failure::new(
                "puzzles and attempts cannot both be on standard input",
            ));
        }
        Ok(Self::TwoFiles(
            [puzzles, attempts],
            input.pair(column)?.into(),
        ))
    }

    /// Answers each pair.
    pub(crate) fn run<R: Renderer>(
        self,
        bulk: &BulkArgs,
        renderer: R,
        options: Options<R::Operation>,
    ) -> Result<Exit, Failure>
    where
        Attempt<Puzzle>: ReadFor<R::Operation>,
    {
        match self {
            Self::OneFile(file, reading) => {
                bulk::run(bulk, renderer, options, vec![file], |file| {
                    iter::once_with(move || OneFile(Source::open(&file[0], 1, &reading)))
                })
            }
            Self::TwoFiles(files, readings) => {
                bulk::run(bulk, renderer, options, files.into(), |both| {
                    iter::once_with(move || TwoFiles::open([&both[0], &both[1]], &readings))
                })
            }
        }
    }
}

/// Whether `file` has rows in which `reading` may find attempts. One that cannot be read twice is
/// not looked at.
fn has_rows(file: &OsStr, reading: &formats::Options) -> bool {
    input::read_in_advance(&[file], || Source::open(file, 1, reading).has_rows()) == Some(true)
}
