//! Pairing puzzles with attempts: the two boards of each row of one file, or two files in order.

mod attempt;
mod doubt;
mod no_attempts;
mod one_file;
mod run;
mod two_files;

pub(super) use attempt::{BAD_PUZZLE, attempt, entries};
pub(super) use run::{Pairs, run_on_puzzles};
