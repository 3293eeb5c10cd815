//! Cutting JSON into the values that are its rows. serde_json finds where each one ends.

use std::collections::BTreeMap;

use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::buffer::{Buffer, Line};
use super::error::{Error, too_long};
use super::row;
use crate::names::Role;
use crate::variants::json::{SIGNATURES, repeats_signature};

/// The value of one row.
pub(super) struct Value {
    pub(super) line: u64,
    /// The first of the blank lines above it, in JSON Lines.
    pub(super) skipped_before: Option<u64>,
    pub(super) length: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    Object(BTreeMap<String, Box<RawValue>>),
    Other(Box<RawValue>),
    Broken(String),
}

/// What comes next.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum State {
    #[default]
    Start,
    /// A line of JSON Lines.
    Line,
    /// An object of several lines, as `jq` prints them, or an array of rows.
    Document,
    FirstElement,
    Element,
    Separator,
}

#[derive(Default)]
pub(super) struct Values {
    state: State,
    skipped: Option<u64>,
}

impl Values {
    pub(super) fn next(&mut self, buffer: &mut Buffer) -> Result<Option<Value>, Error> {
        while self.state != State::Line {
            let line = buffer.line();
            let Some(byte) = buffer.skip_space() else {
                let is_open = !matches!(self.state, State::Start | State::Document);
                if is_open && buffer.has_ended() {
                    return Err(broken(buffer.line(), "the array is never closed"));
                }
                return Ok(None);
            };
            self.state = match (self.state, byte) {
                (State::Start, _) => {
                    self.state = detect(buffer);
                    if self.state == State::Start {
                        return Ok(None);
                    }
                    self.skipped = (line < buffer.line()).then_some(line);
                    continue;
                }
                (State::Document, b'[') => State::FirstElement,
                (State::Document, _) => return next_value(buffer),
                (State::FirstElement | State::Separator, b']') => State::Document,
                (State::Separator, b',') => State::Element,
                (State::Separator, _) => return Err(broken(buffer.line(), "expected `,` or `]`")),
                _ => {
                    let value = next_value(buffer)?;
                    if value.is_some() {
                        self.state = State::Separator;
                    }
                    return Ok(value);
                }
            };
            buffer.consume(1);
        }
        self.next_line(buffer)
    }

    fn next_line(&mut self, buffer: &mut Buffer) -> Result<Option<Value>, Error> {
        while let Some(Line { number, text }) = buffer.next_line()? {
            if text.is_some_and(|text| text.trim_ascii().is_empty()) {
                self.skipped.get_or_insert(number);
                continue;
            }
            let parse = |text| content(&String::from_utf8_lossy(text));
            return Ok(Some(Value {
                line: number,
                skipped_before: self.skipped.take(),
                length: text.map_or(0, <[u8]>::len),
                content: text.map_or_else(|| Content::Broken(too_long()), parse),
            }));
        }
        Ok(None)
    }
}

/// The layout of a file, or [`State::Start`] if more must be read to tell.
fn detect(buffer: &Buffer) -> State {
    let mut lines = buffer.unread().splitn(2, |&byte| byte == b'\n');
    let first = lines.next().unwrap_or_default().trim_ascii();
    let rest = lines.next();
    match first {
        [b'[', inside @ ..] if inside.trim_ascii_start().starts_with(b"{") => State::Document,
        _ if rest.is_none() && buffer.may_grow() => State::Start,
        // An array of cells, or of rows of them, is a board and not a list of boards.
        [b'[', .., b']'] if is_one_board(first) => State::Line,
        [b'[', ..] => State::Document,
        [b'{', ..] => match Deserializer::from_slice(first)
            .into_iter::<&RawValue>()
            .next()
        {
            // The object goes on in the next line, unless that starts a row of its own.
            Some(Err(error)) if error.is_eof() => match rest.unwrap_or_default().trim_ascii() {
                [] if buffer.may_grow() => State::Start,
                [b'"' | b'[' | b'}' | b',', ..] => State::Document,
                _ => State::Line,
            },
            _ => State::Line,
        },
        _ => State::Line,
    }
}

fn is_one_board(array: &[u8]) -> bool {
    let elements: Vec<&RawValue> = serde_json::from_slice(array).unwrap_or_default();
    matches!(elements.len(), 9 | 81)
        && !elements.iter().any(|it| row::is_board(it.get().as_bytes()))
}

/// The value that starts the buffer, once it is whole.
fn next_value(buffer: &mut Buffer) -> Result<Option<Value>, Error> {
    let (line, unread) = (buffer.line(), buffer.unread());
    let text = match Deserializer::from_slice(unread)
        .into_iter::<&RawValue>()
        .next()
    {
        Some(Ok(value)) => value.get(),
        Some(Err(error)) if !error.is_eof() => return Err(broken(line, cause(&error))),
        _ if buffer.may_grow() => return Ok(None),
        _ if buffer.has_ended() => return Err(broken(line, "the value is cut short")),
        _ => return Err(Error::EndlessRow(line)),
    };
    let length = text.len();
    // A number at the end of the buffer may have more digits to come.
    if length == unread.len() && text.ends_with(|it: char| it.is_ascii_digit()) && buffer.may_grow()
    {
        return Ok(None);
    }
    let content = content(text);
    buffer.consume(length);
    Ok(Some(Value {
        line,
        skipped_before: None,
        length,
        content,
    }))
}

fn content(text: &str) -> Content {
    let parsed = if text.trim_ascii_start().starts_with('{') {
        serde_json::from_str(text).and_then(|members| object(members, text))
    } else {
        serde_json::from_str(text).map(Content::Other)
    };
    parsed.unwrap_or_else(|error| Content::Broken(format!("broken JSON: {}", cause(&error))))
}

/// If the object is itself a puzzle with rules, no one member of it is the board. All of it then
/// stands under each key that could be chosen.
fn object(mut members: BTreeMap<String, Box<RawValue>>, text: &str) -> serde_json::Result<Content> {
    let is_stated = SIGNATURES.iter().any(|signature| {
        let value = members.get(signature.key);
        value.is_some_and(|value| signature.begins(value.get()))
    });
    if is_stated || repeats_signature(text) {
        let whole: Box<RawValue> = serde_json::from_str(text)?;
        let names_puzzle = |key: &String| Role::of(key.as_bytes()).is_puzzle();
        if !members.keys().any(names_puzzle) {
            members.insert("board".into(), whole.clone());
        }
        for (key, value) in &mut members {
            if names_puzzle(key) || key == "variant" {
                value.clone_from(&whole);
            }
        }
    }
    Ok(Content::Object(members))
}

/// The message without its position, which is not the position in the file.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.split(" at line ").next().unwrap_or_default().into()
}

fn broken(line: u64, cause: impl Into<String>) -> Error {
    let cause = cause.into();
    Error::BrokenJson { line, cause }
}
