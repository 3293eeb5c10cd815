//! Reading files of boards, with no need to name their format. [`Export`] writes a puzzle for
//! another program.
//!
//! A [`Reader`] takes lists, drawn grids, CSV, JSON, XML, .xlsx and Parquet, and the links and
//! strings in which variants are shared. It yields a [`Record`] for each board, in order. A board
//! that cannot be read is a record with [`Damage`], and reading goes on. Only a [`ReadError`] ends
//! a file early.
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

// source --> input --> sniff -+-> text, xml -----------------------------> records
//                             +-> table, json --> rows: columns, fields --> records
//
// `source` turns bytes into UTF-8: a sheet becomes CSV, and Parquet becomes JSON Lines. `sniff`
// names the format once, from the head of the file. `text` finds boards in lines, whether those are
// a file or one field of a row. It leaves symbols to `cells`, and foreign formats to `variants`.

// Much of the crate serves only the reader. The whole is checked for dead code.
#![cfg_attr(not(feature = "reader"), allow(dead_code, unused_imports))]

mod argument;
mod cells;
mod chat;
mod defaults;
mod entries;
mod error;
mod export;
mod input;
mod json;
mod json_value;
mod names;
mod options;
mod parser;
#[cfg(feature = "reader")]
mod reader;
mod record;
mod reply_file;
mod rows;
mod sniff;
#[cfg(feature = "reader")]
mod source;
mod table;
mod text;
mod unread_rules;
mod variants;
mod xml;

pub use argument::parse_argument;
pub use defaults::Defaults;
pub use encoding_rs::Encoding;
pub use entries::Entries;
pub use error::{Damage, ReadError};
pub use export::{Export, Unwritable};
pub use options::{Format, Options, Target};
#[cfg(feature = "reader")]
pub use reader::Reader;
pub use record::{Id, Record};
pub use variants::BoardJson;
