//! Reading files of boards, with no need to name their format.
//!
//! A [`Reader`] takes lists with a board on each line, drawn grids, CSV and TSV, JSON, arrays as
//! programs print them, and XML, in UTF-8 or UTF-16. It also takes the JSON, links and strings
//! in which variants are shared. It yields a [`Record`] for each board, in order.
//! A board that cannot be read is a record with [`Damage`], and reading goes on. Only a
//! [`ReadError`] ends a file early.
//!
//! ```
//! use sudokud_formats::Reader;
//!
//! // Any `std::io::Read` will do, such as a `File` or standard input.
//! let file = "\
//! id,puzzle
//! 1,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79
//! 2,53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..7
//! ";
//! let (mut boards, mut problems) = (Vec::new(), Vec::new());
//! for record in Reader::new(file.as_bytes()) {
//!     let record = record?;
//!     match record.board {
//!         Ok(board) => boards.push(board),
//!         Err(damage) => problems.push(format!("line {}: {damage}", record.line)),
//!     }
//! }
//! assert_eq!(boards.len(), 1);
//! assert_eq!(problems, ["line 3: expected 81 cells, found 80"]);
//! # Ok::<(), sudokud_formats::ReadError>(())
//! ```

// gzip  -> encoding -> lines -> parser -+-> text   -+-> queue -> reader
//                                       +-> nested -+
//                                       +-> xml    -+
//
// `text` reads lists, tables and grids; `nested` reads JSON and printed arrays. Both hand
// boards of other sizes and rules to `variants`. Only `gzip`
// reads from the source. Everything after `lines` is handed one line at a time and queues the
// records that it completes, so the reader always knows whether it has one ready.

mod argument;
mod assumed;
mod cells;
mod echo;
mod embedded;
mod encoding;
mod error;
pub mod explicit;
mod field;
mod gzip;
mod limits;
mod lines;
mod names;
mod nested;
mod opensudoku;
mod parser;
mod queue;
mod reader;
mod record;
mod resemblance;
mod row;
mod spelling;
#[cfg(test)]
mod tests;
mod text;
mod utf8;
mod variants;
mod xml;

pub use argument::{ArgumentError, parse_argument};
pub use assumed::Assumed;
pub use error::{Damage, ReadError};
pub use reader::Reader;
pub use record::Record;
pub(crate) use utf8::decoded;
