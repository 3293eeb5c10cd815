//! The rows of JSON and JSON Lines.

mod fields;
mod measure;
mod reader;
mod shape;

pub(crate) use reader::JsonRows;
