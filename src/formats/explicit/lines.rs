//! Every line as one row.

use super::buffer::{Buffer, Line};
use super::error::{Error, too_long};
use super::row::{self, Row};

pub(super) fn next_row(buffer: &mut Buffer) -> Result<Option<Row>, Error> {
    Ok(buffer.next_line()?.map(|Line { number, text }| {
        Row::new(number, text.ok_or_else(too_long).and_then(row::parse))
    }))
}
