//! Pairing puzzles with attempts: the two boards of each row of one file, or two files in order.

mod alignment;
mod one_file;
mod two_files;

pub(super) use one_file::OneFile;
pub(super) use two_files::TwoFiles;
