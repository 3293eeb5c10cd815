//! XML: the boards in attributes, and the text of elements read as any other text is.
//!
//! quick-xml reads each tag and entity. It is given one at a time, cut at every `<`, so that a
//! lost quote spoils only its own tag and neither depth nor a long comment costs memory.

use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};
use quick_xml::parser::{ElementParser, Parser as _};

use super::error::Cause;
use super::limits::MAX_LINE;
use super::lines::Line;
use super::names::Role;
use super::queue::RecordQueue;
use super::record::Record;
use super::text::TextParser;
use super::{cells, embedded, opensudoku, resemblance, spelling};

/// Whether `line` starts an XML document. A lone tag such as `<easy>` is only a title.
pub(super) fn starts(line: &[u8]) -> bool {
    match line.trim_ascii_start() {
        [b'<', b'?' | b'!', next, ..] => next.is_ascii_alphabetic() || *next == b'-',
        [b'<', rest @ ..] if rest.first().is_some_and(u8::is_ascii_alphabetic) => {
            let Some(end) = memchr::memchr(b'>', rest) else {
                return !cells::is_cell(rest[0]);
            };
            let tag = &rest[..end];
            tag.contains(&b'=')
                || rest.contains(&b'<')
                || (!tag.contains(&b' ') && Role::of(tag) != Role::Other)
        }
        _ => false,
    }
}

#[derive(Clone, Copy)]
enum Context {
    Text,
    Tag(ElementParser),
    /// With the number of dashes just seen.
    Comment(u8),
}

pub(super) struct XmlParser {
    context: Context,
    /// The tag or line of text so far, cut off at the longest line, and the line it starts on.
    pending: Vec<u8>,
    line: u64,
    text: TextParser,
    /// The element whose name has set the role of the boards within it.
    named: String,
    is_after_end_tag: bool,
    /// How many elements are open.
    depth: u64,
}

impl XmlParser {
    pub(super) fn new() -> Self {
        Self {
            context: Context::Text,
            pending: Vec::new(),
            line: 0,
            text: TextParser::embedded(),
            named: String::new(),
            is_after_end_tag: false,
            depth: 0,
        }
    }

    /// Whether the next line is within a tag, a comment or an element.
    pub(super) fn is_open(&self) -> bool {
        self.depth > 0 || !matches!(self.context, Context::Text) || !self.pending.is_empty()
    }

    pub(super) fn feed(&mut self, line: Line<'_>, output: &mut RecordQueue) {
        for &byte in line.text.iter().chain(line.is_last_piece.then_some(&b'\n')) {
            match (&mut self.context, byte) {
                (Context::Comment(2), b'>') => self.context = Context::Text,
                (Context::Comment(dashes), b'-') => *dashes = 2.min(*dashes + 1),
                (Context::Comment(dashes), _) => *dashes = 0,
                (_, b'<') => {
                    self.read_pending(output);
                    self.context = Context::Tag(ElementParser::default());
                    self.keep(byte, line.number);
                }
                (Context::Tag(tag), _) => {
                    let is_end = tag.feed(&[byte]).is_some();
                    self.keep(byte, line.number);
                    if is_end {
                        self.read_pending(output);
                    }
                }
                (Context::Text, b'\n') => self.read_pending(output),
                (Context::Text, _) => self.keep(byte, line.number),
            }
        }
    }

    fn keep(&mut self, byte: u8, line: u64) {
        if self.pending.is_empty() {
            self.line = line;
        }
        if self.pending.len() < MAX_LINE {
            self.pending.push(byte);
        }
        self.context = match &self.pending[..] {
            b"<!--" => Context::Comment(0),
            b"<![CDATA[" => Context::Text,
            _ => return,
        };
        self.pending.clear();
    }

    fn read_pending(&mut self, output: &mut RecordQueue) {
        let mut pending = std::mem::take(&mut self.pending);
        let text = spelling::normalize(&pending);
        if pending.len() == MAX_LINE {
            self.text.finish(output);
            output.push_damage(self.line, Cause::TooLong);
        } else if let Context::Tag(_) = self.context {
            self.read_tag(&text, output);
        } else if !text.trim_ascii().is_empty() {
            self.read_text(
                &unescaped(text.trim_ascii_end().strip_suffix("]]>").unwrap_or(&text)),
                output,
            );
        }
        pending.clear();
        (self.pending, self.context) = (pending, Context::Text);
    }

    fn read_tag(&mut self, tag: &str, output: &mut RecordQueue) {
        let mut reader = quick_xml::Reader::from_str(tag);
        reader.config_mut().allow_unmatched_ends = true;
        let event = reader.read_event();
        let was_after_end_tag = std::mem::replace(
            &mut self.is_after_end_tag,
            matches!(event, Ok(Event::End(_))),
        );
        match event {
            Ok(Event::Start(_)) => self.depth += 1,
            Ok(Event::End(_)) => self.depth = self.depth.saturating_sub(1),
            _ => {}
        }
        match event {
            Ok(Event::Start(start)) => {
                let role = Role::of(start.name().0.as_bytes());
                if role.is_answer() || role == Role::Puzzle {
                    self.set_role(start.name().0, role, output);
                }
                self.read_attributes(&start, false, output);
            }
            Ok(Event::Empty(start)) => self.read_attributes(&start, true, output),
            Ok(Event::End(end)) if end.name().0 == self.named => {
                self.set_role("", Role::Other, output)
            }
            Ok(Event::End(_)) if was_after_end_tag => self.text.separate_grids(),
            Ok(Event::End(_) | Event::Decl(_)) => {}
            // What is left of a broken tag may still show its board.
            _ => self.read_text(&tag.replace(['<', '>', '\n'], " "), output),
        }
    }

    fn set_role(&mut self, name: &str, role: Role, output: &mut RecordQueue) {
        self.text.finish(output);
        name.clone_into(&mut self.named);
        output.role = role;
    }

    fn read_attributes(&mut self, tag: &BytesStart<'_>, is_empty: bool, output: &mut RecordQueue) {
        let name = tag.name().0;
        let (mut boards, mut row) = (Vec::new(), None);
        for attribute in tag.html_attributes().with_checks(false).flatten() {
            let (key, value) = (attribute.key.0, unescaped(&attribute.value));
            let board = opensudoku::parse(&value, output.target).or_else(|| {
                let is_board =
                    (name, key) == ("game", "data") || resemblance::board_damage(&value).is_some();
                is_board.then(|| {
                    embedded::parse_embedded(&value, output.assumed)
                        .unwrap_or_else(|| cells::parse(&value).map(Into::into))
                })
            });
            let roles = [Role::of(key.as_bytes()), Role::of(name.as_bytes())];
            let role = roles
                .into_iter()
                .find(|&role| role != Role::Other)
                .unwrap_or(output.role);
            if value.len() == 9 && value.bytes().all(cells::is_cell) {
                row = Some(value);
            }
            boards.extend(board.map(|board| (role, board)));
        }
        let attributes = tag.attributes_raw();
        if boards.is_empty() {
            // An empty `<game>` element has no text in which its board could be.
            if name == "game" && is_empty && resemblance::board_damage(attributes).is_none() {
                boards.push((output.role, Err(Cause::Missing.into())));
            } else if let Some(row) = row {
                return self.read_text(&row, output);
            } else if attributes.contains(|found: char| found.is_ascii_digit()) {
                return self.read_text(
                    &format!("element {name} {}", attributes.replace('\n', " ")),
                    output,
                );
            }
        }
        for (role, board) in boards {
            self.text.finish(output);
            output.push_named(role, Record::new(self.line, board));
        }
    }

    fn read_text(&mut self, text: &str, output: &mut RecordQueue) {
        let digits = text.trim_ascii();
        // An id or a time stamp. If it is a damaged row, its grid is reported for the lack of it.
        if digits.parse::<u64>().is_ok() && digits.len() > 1 && digits.len() != 9 {
            return;
        }
        if cells::words(text).all(|word| cells::parse_exact(word).is_some()) {
            cells::words(text).for_each(|word| self.text.feed_embedded(word, self.line, output));
        } else {
            text.lines()
                .for_each(|line| self.text.feed_embedded(line, self.line, output));
        }
    }

    pub(super) fn pause(&mut self, output: &mut RecordQueue) {
        self.text.flush_whole_grids(output);
    }

    pub(super) fn finish(&mut self, output: &mut RecordQueue) {
        self.read_pending(output);
        self.text.finish(output);
    }
}

/// `text` with its entities decoded, if they are all known.
fn unescaped(text: &str) -> String {
    let text = unescape(text).unwrap_or(text.into());
    spelling::normalize(text.as_bytes()).into_owned()
}
