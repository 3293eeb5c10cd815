//! The flags that say what a book looks like.

use std::path::PathBuf;

use clap::{ValueEnum, ValueHint, value_parser};

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Pictures and books")]
pub(crate) struct BookArgs {
    /// A file to write: OUT.svg for one puzzle, or OUT.pdf for a book
    #[arg(long, short, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub(crate) output: Option<PathBuf>,

    /// The puzzles on a page of a book, from 1 to 12 [default: 1]
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=12), requires = "output")]
    pub(super) per_page: Option<u8>,

    /// The size of a book's pages [default: a4]
    #[arg(long, value_enum, ignore_case = true, requires = "output")]
    pub(super) paper: Option<Paper>,

    /// The title of a book
    #[arg(long, value_name = "TEXT", requires = "output")]
    pub(super) title: Option<String>,

    /// End a book with the solutions; or fill in a picture's
    #[arg(long)]
    pub(crate) solutions: bool,

    /// A TrueType font for a book, if its titles are not in Latin, Greek or Cyrillic letters
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, requires = "output")]
    pub(super) font: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, ValueEnum)]
pub(super) enum Paper {
    #[default]
    A4,
    A5,
    Letter,
    /// Six by nine inches
    #[value(name = "6x9")]
    Trade,
}

impl Paper {
    /// Its width and height in points.
    pub(super) fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::A5 => [419.53, 595.28],
            Self::Letter => [612.0, 792.0],
            Self::Trade => [432.0, 648.0],
        }
    }
}
