//! Finding where the next JSON value ends, in text that comes a piece at a time.

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use crate::error::{Cause, Failure};
use crate::input::{MAX_ROW, Text};

/// A longer array is a list, and is entered with no wait for its end.
const MAX_WHOLE_ARRAY: usize = 64 << 10;

pub(super) enum Extent {
    Whole(usize),
    TooLong,
    /// With the number of lines that were read before the fault showed.
    Broken(Cause, usize),
}

/// Reads until the next value is in the buffer, or is known to be broken or too long.
pub(super) fn measure(input: &mut Text) -> Result<Extent, Failure> {
    let is_array = input.unread().starts_with(b"[");
    let (limit, mut has_more) = (if is_array { MAX_WHOLE_ARRAY } else { MAX_ROW }, true);
    loop {
        let text = &input.unread()[..input.unread().len().min(limit + 1)];
        let mut values = Deserializer::from_slice(text).into_iter::<IgnoredAny>();
        // A number may go on in the next read.
        let may_go_on = has_more && text.last().is_some_and(u8::is_ascii_digit);
        match values.next() {
            Some(Ok(_)) if values.byte_offset() < text.len() || !may_go_on => {
                return Ok(Extent::Whole(values.byte_offset()));
            }
            Some(Err(error)) if !error.is_eof() || !has_more => {
                return Ok(Extent::Broken(Cause::broken_json(&error), error.line()));
            }
            _ if text.len() > limit
                || !has_more
                || (is_array && input.is_interactive && has_whole_rows(text)) =>
            {
                return Ok(Extent::TooLong);
            }
            _ => {}
        }
        // Doubling keeps the time linear.
        let wanted = (2 * text.len()).min(limit + 1);
        has_more = input.fill()?;
        while !input.is_interactive && input.unread().len() < wanted && input.fill()? {}
    }
}

/// Whether an array that is being typed has objects or boards that wait for their answers.
fn has_whole_rows(text: &[u8]) -> bool {
    let is_board = |string: &[u8]| string.len() > 80 && !string.contains(&b',');
    text.ends_with(b"\n") && (text.contains(&b'{') || text.split(|&it| it == b'"').any(is_board))
}
