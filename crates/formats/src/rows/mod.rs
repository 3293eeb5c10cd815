//! From rows of named fields to records. Tables and JSON both come here, with flags or without.

mod board;
mod columns;
mod row;
mod rule_fields;
mod survey;

pub(crate) use board::find_board;
pub(crate) use columns::{Columns, cell_columns};
pub(crate) use row::{Fields, Row, RowReader, Value};
pub(crate) use rule_fields::gives_rules;
pub(crate) use survey::choose_columns;
