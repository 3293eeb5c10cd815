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

pub(crate) use columns::{Columns, Kind};
pub(crate) use reader::{Format, RowReader};
pub(crate) use row::{Id, Row};
