//! A file of attempts that is plain text with the marks of a model's reply, such as `<think>`.

use sudokud_core::free_text::{has_marked_answer, has_reasoning};

use crate::entries::Entries;
use crate::error::{Cause, Failure};
use crate::input::{MAX_ROW, Text};
use crate::record::Record;
use crate::sniff::Sniffed;

pub(crate) enum Replies {
    OneALine,
    One,
}

/// How `input` holds replies, if it does. Of a pipe, only what has come is looked at.
pub(crate) fn sniff(input: &mut Text, sniffed: &Sniffed) -> Result<Option<Replies>, Failure> {
    let has_marks = |text: &str| has_reasoning(text) || has_marked_answer(text);
    if matches!(sniffed, Sniffed::Json(_)) {
        return Ok(None);
    }
    while !input.is_interactive && input.unread().len() < MAX_ROW && input.fill()? {}
    let head = String::from_utf8_lossy(input.unread());
    let mut lines = head.lines().filter(|it| !it.trim().is_empty());
    let first_line = lines.next().unwrap_or_default();
    let is_reply = match sniffed {
        Sniffed::Table(layout) => !layout.has_header && has_marks(first_line),
        // A document has its answers inside another element.
        Sniffed::Xml => first_line
            .split_inclusive('>')
            .next()
            .is_some_and(has_marks),
        _ => has_marks(&head),
    };
    Ok(
        is_reply.then(|| match lines.chain([first_line]).all(has_marked_answer) {
            true => Replies::OneALine,
            false => Replies::One,
        }),
    )
}

/// All the rest of `input` as one reply.
pub(crate) fn read_one(input: &mut Text) -> Result<Option<Record>, Failure> {
    while input.fill()? {
        if input.unread().len() > MAX_ROW {
            return Err(Failure::Syntax(
                input.line(),
                Cause::TooLong(MAX_ROW >> 20).to_string(),
            ));
        }
    }
    let (line, length) = (input.line(), input.unread().len());
    let text = String::from_utf8_lossy(input.advance(length)).into_owned();
    Ok((length > 0).then(|| Record::of_attempt(line, Entries::Text(text))))
}
