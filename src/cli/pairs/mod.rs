//! Pairing puzzles with attempts: the two boards of each row of one file, or two files in order.

mod no_attempts;
mod one_file;
mod run;
mod two_files;

pub(super) use run::{run, run_on_puzzles};
