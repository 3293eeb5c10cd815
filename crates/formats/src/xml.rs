//! The boards in the attributes and the text of XML, which quick-xml parses.

use std::io::Read;

use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use crate::error::{Cause, Failure, excerpt};
use crate::input::{MAX_ROW, Text};
use crate::names::Role;
use crate::record::Record;
use crate::text::{self, Line, Scanner};
use crate::{rows, variants};

#[derive(Default)]
pub(crate) struct Xml {
    /// That of the latest tag.
    element: String,
    /// The tag and attribute that held the latest board. Each later one must hold a board too.
    board_name: Option<String>,
    /// Whether the latest tag closed an element.
    follows_end: bool,
    /// How many values since the latest board were one digit.
    digits: usize,
    buffer: Vec<u8>,
}

impl Xml {
    pub(crate) fn next(
        &mut self,
        scanner: &mut Scanner,
        input: &mut Text,
    ) -> Result<Option<Record>, Failure> {
        loop {
            if input.is_paused() {
                scanner.pause();
            }
            if let Some((line, board)) = scanner.pop() {
                return Ok(Some(Record::new(line, board)));
            }
            if input.skip_while(|it| it == b'\n' || it == b' ')?.is_none() {
                scanner.finish();
                return Ok(scanner.pop().map(|(line, board)| Record::new(line, board)));
            }
            self.read_to_tag(scanner, input)?;
        }
    }

    /// Reads any text, and the tag after it. Between tags the parser has no state, so each has its own.
    fn read_to_tag(&mut self, scanner: &mut Scanner, input: &mut Text) -> Result<(), Failure> {
        let (line, mut text, mut buffer) = (
            input.line(),
            String::new(),
            std::mem::take(&mut self.buffer),
        );
        let mut reader = Reader::from_reader(input.take(MAX_ROW as u64));
        let config = reader.config_mut();
        (
            config.allow_unmatched_ends,
            config.check_end_names,
            config.allow_dangling_amp,
        ) = (true, false, true);
        let broken =
            |cause: &str| Failure::Syntax(line, format!("broken XML: {}", excerpt(cause, 100)));
        let tag = loop {
            buffer.clear();
            match reader.read_event_into(&mut buffer) {
                _ if reader.get_ref().limit() == 0 => {
                    return Err(Failure::Syntax(
                        line,
                        Cause::TooLong(MAX_ROW >> 20).to_string(),
                    ));
                }
                Ok(Event::Text(part)) => text += &part.xml10_content(),
                Ok(Event::CData(part)) => text += &part.xml10_content(),
                Ok(Event::GeneralRef(name)) => match name.resolve_char_ref() {
                    Ok(Some(character)) => text.push(character),
                    _ => text += resolve_xml_entity(&name.xml10_content()).unwrap_or(" "),
                },
                Ok(other) => break other,
                Err(quick_xml::Error::Io(error)) => {
                    return Err(std::io::Error::new(error.kind(), error.to_string()).into());
                }
                Err(error) => return Err(broken(&error.to_string())),
            }
        };
        let is_end = matches!(tag, Event::End(_));
        if !text.trim().is_empty() || (is_end && !self.follows_end) {
            self.value(self.element.clone(), &text, line, scanner);
        }
        let line = line + text.matches('\n').count() as u64;
        match &tag {
            Event::Start(start) | Event::Empty(start) => {
                self.attributes(start, line, scanner).map_err(broken)?
            }
            // The element around the rows of a grid ends it.
            Event::End(_) if self.follows_end => scanner.end_block(),
            _ => {}
        }
        self.follows_end = !matches!(tag, Event::Start(_));
        self.buffer = buffer;
        Ok(())
    }

    fn attributes(
        &mut self,
        tag: &BytesStart,
        line: u64,
        scanner: &mut Scanner,
    ) -> Result<(), &'static str> {
        self.element = excerpt(tag.local_name().as_ref(), 64);
        if rows::gives_rules(&self.element) {
            scanner.note_words(&format!("{}:", self.element));
        }
        for attribute in tag.html_attributes().with_checks(false) {
            let attribute = attribute.map_err(|_| "an attribute is not well formed")?;
            let value = attribute.normalized_value(XmlVersion::Implicit1_0);
            let value = value.as_deref().unwrap_or(&attribute.value);
            if value.contains('<') {
                return Err("a quote is never closed");
            }
            let name = format!("{} {}", self.element, attribute.key.local_name().as_ref());
            self.value(name, value, line, scanner);
        }
        Ok(())
    }

    fn value(&mut self, name: String, value: &str, line: u64, scanner: &mut Scanner) {
        let defaults = &scanner.defaults;
        let (is_known, value) = (self.board_name.as_ref() == Some(&name), value.trim());
        let kind = match variants::opensudoku::read(value, defaults) {
            Some(reading) => Line::board(reading),
            None if is_known => Line::board(text::read_field(value.as_bytes(), defaults)),
            None if value.contains('\n') => {
                self.digits = 0;
                scanner.note_words(&format!("{name}:"));
                (line..)
                    .zip(value.lines())
                    .for_each(|(line, text)| scanner.feed(line, text));
                return scanner.end_block();
            }
            None => Line::of(value, defaults, None),
        };
        let role = Role::of(&name);
        let is_digit = matches!(value.as_bytes(), [b'1'..=b'9']);
        self.digits = if matches!(kind, Line::Boards(_)) {
            0
        } else {
            self.digits + usize::from(is_digit)
        };
        if is_digit && self.digits == text::MIN_GIVENS {
            return scanner.take(line, "", Cause::UnknownLayout.into());
        }
        match &kind {
            Line::Boards(_) if !role.is_answer() || defaults.is_attempt => {
                self.board_name = Some(name.clone())
            }
            Line::Boards(_) if text::read_field(value.as_bytes(), defaults).is_err() => return,
            Line::Boards(_) => {}
            Line::Row(row) if row.is_sound && !name.ends_with("id") => {
                self.digits = 0;
                return scanner.take(line, "", kind);
            }
            _ if rows::gives_rules(name.rsplit(' ').next().unwrap_or_default()) => {
                return scanner.note_words(&format!("{name}: {value}"));
            }
            _ => return,
        }
        scanner.take(line, &format!("{name}:"), kind);
    }
}
