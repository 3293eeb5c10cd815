//! Walking down to the rows of JSON of any length. serde_json parses each key and each value; only
//! the brackets and commas of the collections around them are followed here.

use std::borrow::Cow;
use std::cell::Cell;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use super::shape::Shapes;
use crate::defaults::Defaults;
use crate::error::{Cause, Failure};
use crate::input::{Line, MAX_ROW, Text};
use crate::json_value::Json;
use crate::names::Role;
use crate::rows::{self, Fields, Row, RowReader, Value};
use crate::{text, variants};

const MAX_DEPTH: usize = 32;
/// A longer array is a list, and is entered with no wait for its end.
const MAX_WHOLE_ARRAY: usize = 64 << 10;

pub(crate) struct JsonRows {
    shapes: Shapes,
    /// The collections around the next value, outermost first.
    open: Vec<Collection>,
    /// The spaces before the next value, if nothing else stands before it on its line.
    indent: Option<usize>,
    /// How many collections are around the rows that are objects.
    row_depth: Option<usize>,
    /// Whether some row has no collection around it.
    is_lines: bool,
}

#[derive(Default)]
struct Collection {
    is_object: bool,
    /// Of its key, or of the nearest one around it.
    role: Role,
    /// Whether its members are rows even if they hold no board.
    is_keyed: bool,
    /// It may be a row itself, so none of its boards can be read without the rest.
    is_broken: bool,
    /// The keys and values of its members that give rules to its rows.
    rules: Vec<(String, String)>,
}

enum Extent {
    Whole(usize),
    TooLong,
    Broken(Cause),
}

impl RowReader for JsonRows {
    fn next_row(&mut self, input: &mut Text, visit: &mut dyn FnMut(&Row)) -> Result<bool, Failure> {
        loop {
            let Some(first) = self.skip_space(input)? else {
                return match self.open.is_empty() || input.is_looking_ahead() {
                    true => Ok(false),
                    false => Err(broken(input, "a bracket is never closed")),
                };
            };
            let has_row = match self.open.last() {
                Some(open) if first == if open.is_object { b'}' } else { b']' } => {
                    input.advance(1);
                    (_, self.indent) = (self.open.pop(), None);
                    false
                }
                Some(open) if open.is_object => self.member(input, visit)?,
                None if !b"{[".contains(&first) => self.other_line(input, visit)?,
                _ => self.value(None, input, visit)?,
            };
            if has_row {
                return Ok(true);
            }
            if input.head_length() > 2 * MAX_ROW {
                return Ok(false);
            }
        }
    }
}

impl JsonRows {
    pub(crate) fn new(defaults: Defaults) -> Self {
        let (shapes, open) = (Shapes { defaults }, Vec::new());
        Self {
            shapes,
            open,
            indent: Some(0),
            row_depth: None,
            is_lines: false,
        }
    }

    fn skip_space(&mut self, input: &mut Text) -> Result<Option<u8>, Failure> {
        let indent = Cell::new(self.indent);
        let next = input.skip_while(|byte| {
            match byte {
                b'\n' => indent.set(Some(0)),
                b' ' | b'\t' => indent.set(indent.get().map(|it| it + 1)),
                b',' => indent.set(None),
                _ => return false,
            }
            true
        });
        self.indent = indent.get();
        Ok(next?)
    }

    /// A line with no object or array is a row too, unless it is a comment.
    fn other_line(
        &mut self,
        input: &mut Text,
        visit: &mut dyn FnMut(&Row),
    ) -> Result<bool, Failure> {
        let is_whole_line = self.indent.replace(0).is_some();
        match input.next_line()? {
            Some((_, Line::Whole([b'#', ..] | [b'/', b'/', ..] | [b'\x1a']))) | None => {
                return Ok(false);
            }
            Some((line, Line::Whole(text))) => {
                let board =
                    || text::find_board(&String::from_utf8_lossy(text), &self.shapes.defaults);
                if !is_whole_line && !board().is_some_and(|it| text::is_meant_as_board(&it)) {
                    return Ok(false);
                }
                let string = str::from_utf8(text)
                    .ok()
                    .map(str::trim_end)
                    .and_then(|it| Json::first_in(it).ok().filter(|json| json.0 == it));
                visit(&Row {
                    whole: Some(string.map_or(Value::Text(text), Value::Json)),
                    ..Row::at(line)
                });
            }
            Some((line, Line::TooLong)) => {
                visit(&Row::damaged(line, Cause::TooLong(MAX_ROW >> 20)))
            }
        }
        Ok(true)
    }

    fn member(&mut self, input: &mut Text, visit: &mut dyn FnMut(&Row)) -> Result<bool, Failure> {
        let indent = self.indent;
        let key = match (input.unread()[0], measure(input)?) {
            (b'"', Extent::Whole(length)) => Json(&String::from_utf8_lossy(input.advance(length)))
                .text()
                .into_owned(),
            _ => return Err(broken(input, "expected a key")),
        };
        if self.skip_space(input)? != Some(b':') {
            return Err(broken(input, "expected ':'"));
        }
        input.advance(1);
        if self.skip_space(input)?.is_none() {
            return Ok(false);
        }
        self.indent = indent;
        self.value(Some(&key), input, visit)
    }

    /// Takes the next value: enters it, passes over it, or shows it to `visit` and returns true.
    fn value(
        &mut self,
        key: Option<&str>,
        input: &mut Text,
        visit: &mut dyn FnMut(&Row),
    ) -> Result<bool, Failure> {
        let (line, first, depth) = (input.line(), input.unread()[0], self.open.len());
        let is_among_rows = self.row_depth == Some(depth) && first == b'{';
        let may_enter = b"{[".contains(&first) && !is_among_rows && !(depth == 0 && self.is_lines);
        let length = match measure(input)? {
            Extent::Whole(length) => length,
            Extent::TooLong if may_enter => return self.enter(key, Collection::default(), input),
            Extent::Broken(_) if may_enter && self.is_laid_out(key, input.unread()) => {
                return self.enter(
                    key,
                    Collection {
                        is_broken: true,
                        ..Collection::default()
                    },
                    input,
                );
            }
            Extent::TooLong => {
                return self.skip_damaged(Cause::TooLong(MAX_ROW >> 20), input, visit);
            }
            Extent::Broken(cause) => return self.skip_damaged(cause, input, visit),
        };
        let text = String::from_utf8_lossy(&input.unread()[..length]);
        let value = Json(&text);
        if !is_among_rows && self.shapes.is_collection(value) {
            let rules = value
                .members()
                .filter(|it| rows::gives_rules(&it.0) && !self.shapes.holds_board(it.1));
            let collection = Collection {
                is_keyed: self.shapes.is_keyed(value),
                rules: rules
                    .map(|(key, value)| (key.into_owned(), value.0.to_owned()))
                    .collect(),
                ..Collection::default()
            };
            return self.enter(key, collection, input);
        }
        let is_row = match (key, self.open.last_mut()) {
            (Some(key), Some(around)) => {
                let is_entry = around.is_keyed
                    && (value.is_object()
                        || value.is_null()
                        || key.contains(|it: char| it.is_ascii_digit()));
                let is_row = is_entry
                    || ((value.is_object() || !around.is_broken) && self.shapes.holds_board(value));
                if !is_row && rows::gives_rules(key) && around.rules.len() < 16 {
                    around.rules.push((key.to_owned(), value.0.to_owned()));
                }
                around.is_keyed |= is_row && !around.is_broken;
                is_row
            }
            _ => true,
        };
        if is_row {
            if value.is_object()
                && (self.row_depth == Some(depth) || self.shapes.holds_board(value))
            {
                self.row_depth = Some(depth);
            }
            self.is_lines |= depth == 0;
            self.show_row(line, key, value, visit);
        }
        input.advance(length);
        self.indent = None;
        Ok(is_row)
    }

    fn show_row(&self, line: u64, key: Option<&str>, value: Json, visit: &mut dyn FnMut(&Row)) {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        let is_puzzle = variants::json::is_puzzle(value);
        flatten(
            value,
            "",
            if is_puzzle { 0 } else { 2 },
            &mut |name, value| {
                names.push(name);
                values.push(value);
            },
        );
        for (name, value) in self.open.iter().flat_map(|it| &it.rules) {
            names.push(name.into());
            values.push(Json(value));
        }
        // A puzzle may be the key of its solution.
        let defaults = &self.shapes.defaults;
        let key_board = key.filter(|it| {
            !defaults.is_attempt && text::bare_board(it.as_bytes(), defaults).is_some()
        });
        visit(&Row {
            names: &names,
            fields: Fields::Json(&values),
            whole: key_board
                .map(|it| Value::Text(it.as_bytes()))
                .or((is_puzzle || !value.is_object()).then_some(Value::Json(value))),
            role: self.role_of(key),
            ..Row::at(line)
        });
    }

    fn role_of(&self, key: Option<&str>) -> Role {
        let own = key.map(Role::of).filter(|&it| it != Role::Other);
        own.or(self.open.last().map(|it| it.role))
            .unwrap_or_default()
    }

    fn enter(
        &mut self,
        key: Option<&str>,
        collection: Collection,
        input: &mut Text,
    ) -> Result<bool, Failure> {
        if self.open.len() == MAX_DEPTH {
            let cause = format!("brackets are nested more than {MAX_DEPTH} deep");
            return Err(Failure::Syntax(input.line(), cause));
        }
        let (role, is_object) = (self.role_of(key), input.advance(1) == b"{");
        self.open.push(Collection {
            is_object,
            role,
            ..collection
        });
        self.indent = None;
        Ok(false)
    }

    /// Whether a broken container is a document whose sound rows can be saved, and not one row.
    fn is_laid_out(&self, key: Option<&str>, text: &[u8]) -> bool {
        let mut lines = text.split(|&it| it == b'\n');
        let (first, second) = (
            lines.next().unwrap_or_default(),
            lines.next().unwrap_or_default(),
        );
        let is_list =
            first.starts_with(b"[") && matches!(first[1..].trim_ascii_start(), [] | [b'{', ..]);
        key.is_some()
            || (self.open.is_empty()
                && (is_list || second.starts_with(b" ") || second.starts_with(b"\t")))
    }

    /// Reports the next value, and goes on at the first line that is indented no further.
    fn skip_damaged(
        &mut self,
        cause: Cause,
        input: &mut Text,
        visit: &mut dyn FnMut(&Row),
    ) -> Result<bool, Failure> {
        let (line, is_in_broken) = (
            input.line(),
            self.open
                .last()
                .is_some_and(|it| it.is_object && !it.is_keyed),
        );
        let Some(indent) = self
            .indent
            .or(self.open.is_empty().then_some(0))
            .filter(|_| !is_in_broken)
        else {
            return Err(Failure::Syntax(line, cause.to_string()));
        };
        // In ASCII, each closing bracket comes two after its opening one.
        let closer = input.unread()[0].wrapping_add(2);
        visit(&Row::damaged(line, cause));
        while input.next_line()?.is_some() {
            self.indent = Some(0);
            if self.open.is_empty() && input.is_paused() {
                break;
            }
            let next = self.skip_space(input)?;
            if self.indent < Some(indent) || (self.indent == Some(indent) && next != Some(closer)) {
                break;
            }
        }
        Ok(true)
    }
}

fn broken(input: &Text, cause: &str) -> Failure {
    Failure::Syntax(input.line(), Cause::BrokenJson(cause.into()).to_string())
}

/// Shows `add` each member of `object`. Those of an inner object follow it, named `outer.inner`.
fn flatten<'a>(
    object: Json<'a>,
    prefix: &str,
    depth: usize,
    add: &mut dyn FnMut(Cow<'a, str>, Json<'a>),
) {
    for (key, value) in object.members() {
        let name = if prefix.is_empty() {
            key
        } else {
            format!("{}.{key}", crate::error::excerpt(prefix, 64)).into()
        };
        let inner = (depth > 0 && value.is_object() && !variants::json::is_puzzle(value))
            .then(|| name.to_string());
        add(name, value);
        if let Some(name) = inner {
            flatten(value, &name, depth - 1, add);
        }
    }
}

/// Reads until the next value is in the buffer, or is known to be broken or too long.
fn measure(input: &mut Text) -> Result<Extent, Failure> {
    let is_array = input.unread().starts_with(b"[");
    let (limit, mut has_more) = (if is_array { MAX_WHOLE_ARRAY } else { MAX_ROW }, true);
    loop {
        let text = &input.unread()[..input.unread().len().min(limit + 1)];
        let mut values = Deserializer::from_slice(text).into_iter::<IgnoredAny>();
        let error = match values.next() {
            // A number may go on in the next read.
            Some(Ok(_))
                if values.byte_offset() == text.len()
                    && has_more
                    && text.last().is_some_and(u8::is_ascii_digit) =>
            {
                None
            }
            Some(Ok(_)) => return Ok(Extent::Whole(values.byte_offset())),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let lines: &[u8] = text.strip_suffix(b"\n").unwrap_or_default();
        // A list that is being typed has rows that wait for their answers.
        let is_open_list =
            is_array && input.is_interactive && lines.len() > 2 && lines.contains(&b'{')
                || is_array
                    && input.is_interactive
                    && lines
                        .split(|&it| it == b'"')
                        .any(|it| it.len() > 80 && !it.contains(&b','));
        match error {
            Some(error) if !error.is_eof() || !has_more => {
                return Ok(Extent::Broken(Cause::broken_json(&error)));
            }
            _ if text.len() > limit || is_open_list => return Ok(Extent::TooLong),
            _ if !has_more => {
                return Ok(Extent::Broken(Cause::BrokenJson(
                    "a value is missing".into(),
                )));
            }
            _ => {}
        }
        // Doubling keeps the time linear.
        let wanted = (2 * text.len()).min(limit + 1);
        has_more = input.fill()?;
        while !input.is_interactive && input.unread().len() < wanted && input.fill()? {}
    }
}
