//! The rows of JSON and JSON Lines.

mod reader;
mod shape;

pub(crate) use reader::JsonRows;
