//! Reading a file whose format is given, so that each of its rows is exactly one record.
//!
//! `buffer` holds the decoded bytes. `lines`, `csv` and `json` each cut rows from it without
//! reading from the source, so `reader` always knows whether it has a row ready.

mod buffer;
mod columns;
mod csv;
mod csv_fields;
mod error;
mod json;
mod json_values;
mod lines;
mod reader;
mod row;

pub use columns::{Columns, Kind};
pub use reader::{Format, RowReader};
pub use row::{Id, Row};
