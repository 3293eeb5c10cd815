//! Every line as one row.

use super::buffer::{Buffer, Line};
use super::error::{Error, too_long};
use super::row::{self, Row};
use crate::Assumed;
use crate::names::Target;

pub(super) fn next_row(
    buffer: &mut Buffer,
    target: Target,
    assumed: Assumed,
) -> Result<Option<Row>, Error> {
    Ok(buffer.next_line()?.map(|Line { number, text }| {
        let text = text.ok_or_else(too_long);
        Row::new(
            number,
            text.and_then(|text| row::parse(text, target, assumed)),
        )
    }))
}
