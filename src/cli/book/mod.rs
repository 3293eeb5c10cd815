//! Writing puzzles to a file: one as a picture in SVG, or any number as a book in PDF.

mod args;
mod font;
mod layout;
mod pdf;
mod writer;

pub(super) use args::BookArgs;
pub(super) use writer::{Entry, Writer};
