//! XML: the `data` of each OpenSudoku `<game>`, and any other attribute or text that is a board.
//!
//! Tags are not matched up, so a broken one spoils only its own board, and depth costs nothing.

use super::error::Cause;
use super::limits::MAX_LINE;
use super::lines::Line;
use super::names::Role;
use super::queue::RecordQueue;
use super::record::Record;
use super::{cells, spelling};

/// Whether `line` starts an XML document.
pub(super) fn starts(line: &[u8]) -> bool {
    match line.trim_ascii_start() {
        [b'<', b'?' | b'!', ..] => true,
        [b'<', name, rest @ ..] => {
            name.is_ascii_alphabetic() && !cells::is_cell(*name) || rest.contains(&b'>')
        }
        _ => false,
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Context {
    #[default]
    Text,
    Tag,
    /// With the number of dashes just seen.
    Comment(u8),
}

#[derive(Default)]
pub(super) struct XmlParser {
    context: Context,
    /// The tag or text so far, cut off at the longest line, and the line on which it starts.
    pending: Vec<u8>,
    line: u64,
    /// The role of the element whose text comes next.
    role: Role,
}

impl XmlParser {
    pub(super) fn feed(&mut self, line: Line<'_>, output: &mut RecordQueue) {
        for &byte in line.text.iter().chain(line.is_last_piece.then_some(&b'\n')) {
            match (self.context, byte) {
                (Context::Comment(2), b'>') => self.context = Context::Text,
                (Context::Comment(dashes), b'-') => {
                    self.context = Context::Comment(2.min(dashes + 1))
                }
                (Context::Comment(_), _) => self.context = Context::Comment(0),
                (_, b'<') => {
                    self.finish(output);
                    self.context = Context::Tag;
                }
                (Context::Tag, b'>') => {
                    self.finish(output);
                    self.context = Context::Text;
                }
                _ => self.keep(byte, line.number),
            }
        }
    }

    fn keep(&mut self, byte: u8, line: u64) {
        if self.pending.is_empty() {
            if byte.is_ascii_whitespace() {
                return;
            }
            self.line = line;
        }
        if self.pending.len() < MAX_LINE {
            self.pending.push(byte);
        }
        self.context = match (self.context, &self.pending[..]) {
            (Context::Tag, b"!--") => Context::Comment(0),
            (Context::Tag, b"![CDATA[") => Context::Text,
            _ => return,
        };
        self.pending.clear();
    }

    /// Reads the pending tag or text.
    pub(super) fn finish(&mut self, output: &mut RecordQueue) {
        let (line, text) = (self.line, spelling::normalize(&self.pending));
        if self.context == Context::Tag {
            self.role = read_tag(&text, line, output);
        } else if self.pending.len() == MAX_LINE {
            output.push_damage(line, Cause::TooLong);
        } else if !output.target.excludes(self.role) {
            read_text(&text, line, output);
        }
        self.pending.clear();
    }
}

/// Reads the boards among a tag's attributes, and returns the role of the text after it.
fn read_tag(tag: &str, line: u64, output: &mut RecordQueue) -> Role {
    let name = tag.split([' ', '\t', '\n']).next().unwrap_or_default();
    let role = if name.starts_with('/') || tag.ends_with('/') {
        Role::Other
    } else {
        Role::of(name.as_bytes())
    };
    let mut parts = tag[name.len()..].split(['"', '\'']);
    let mut boards = Vec::new();
    while let (Some(key), Some(value)) = (parts.next(), parts.next()) {
        let key = key.trim_matches([' ', '\t', '\n', '=']);
        let is_board = match (name, Role::of(key.as_bytes())) {
            ("game", _) if key == "data" => true,
            (_, role) if output.target.excludes(role) => false,
            _ => cells::resembles_board(value),
        };
        boards.extend(is_board.then(|| cells::parse(value)));
    }
    // An empty `<game>` element has no text in which its board could be.
    if boards.is_empty() && name == "game" && (tag.ends_with('/') || tag.contains("data")) {
        boards.push(Err(Cause::Missing.into()));
    }
    if !output.target.excludes(Role::of(name.as_bytes())) {
        for board in boards {
            output.push(Record::new(line, board));
        }
    }
    role
}

/// Reads the text of an element: a board on each line, or one over all of them.
fn read_text(text: &str, first_line: u64, output: &mut RecordQueue) {
    let mut found = false;
    for (line, text) in (first_line..).zip(text.lines()) {
        for word in cells::words(text).filter(|word| cells::resembles_board(word)) {
            let board = cells::parse(word);
            output.push(Record::new(line, board));
            found = true;
        }
    }
    if !found && cells::resembles_board(text) {
        let (line, board) = (first_line, cells::parse(text));
        output.push(Record::new(line, board));
    }
}
