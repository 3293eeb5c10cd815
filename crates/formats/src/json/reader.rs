//! Walking down to the rows of JSON of any length. serde_json parses each key and each value; only
//! the brackets and commas of the collections around them are followed here.

use std::cell::Cell;

use super::fields::{self, Inherited};
use super::measure::{Extent, measure};
use super::shape::{Content, Entry, Shapes};
use crate::error::{Cause, Failure};
use crate::input::{Line, MAX_ROW, Text};
use crate::json_value::Json;
use crate::names::Role;
use crate::options::Options;
use crate::rows::{Fields, Row, RowReader, Value};
use crate::{text, variants};

const MAX_DEPTH: usize = 32;
/// Of faults that show only many lines later. Each costs a search.
const MAX_LATE_FAULTS: usize = 100;
const LATE_LINES: usize = 64;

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
    late_faults: usize,
}

#[derive(Default)]
struct Collection {
    is_object: bool,
    /// Of its key, or of the nearest one around it.
    role: Role,
    /// The best board in it, if that is known.
    content: Content,
    /// Its first member that is a row.
    entry: Option<Entry>,
    /// It may be a row itself, so none of its boards can be read without the rest.
    is_broken: bool,
    rules: Inherited,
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
    /// With `is_lines`, each value is known to be a row.
    pub(crate) fn new(options: &Options, is_lines: bool) -> Self {
        let flagged = [&options.puzzle_column, &options.attempt_column]
            .into_iter()
            .flatten()
            .cloned()
            .collect();
        Self {
            shapes: Shapes {
                defaults: options.defaults.clone(),
                flagged,
            },
            open: Vec::new(),
            indent: Some(0),
            row_depth: is_lines.then_some(0),
            is_lines,
            late_faults: 0,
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
            Some((_, Line::Whole([b'#' | b'`', ..] | [b'/', b'/', ..] | [b'\x1a']))) | None => {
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
            Extent::Broken(..) if may_enter && self.is_laid_out(key, input.unread()) => {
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
                return self.skip_damaged(Cause::TooLong(MAX_ROW >> 20), usize::MAX, input, visit);
            }
            Extent::Broken(cause, lines) => return self.skip_damaged(cause, lines, input, visit),
        };
        let text = String::from_utf8_lossy(&input.unread()[..length]);
        let value = Json(&text);
        let content = if is_among_rows && key.is_none() {
            Content::Nothing
        } else {
            self.shapes.content(value)
        };
        let around = self.open.last_mut().filter(|_| key.is_some());
        // Beside puzzles, what holds only full grids is their solutions.
        let is_solutions = content == Content::FullGrid
            && !self.shapes.defaults.is_attempt
            && around.as_ref().is_some_and(|it| {
                it.content == Content::Puzzle
                    && !it
                        .entry
                        .as_ref()
                        .is_some_and(|it| it.is_like(key.unwrap_or_default(), value))
            });
        if !is_among_rows
            && !is_solutions
            && self.shapes.is_collection(value, key.is_none() && depth > 0)
        {
            let collection = self.collection_of(value, content);
            return self.enter(key, collection, input);
        }
        let is_row = match (key, around) {
            (Some(key), Some(around)) => !is_solutions && around.takes(key, value, content),
            _ => true,
        };
        if is_row {
            if value.is_object() && content > Content::Nothing {
                self.row_depth = Some(depth);
            }
            self.is_lines |= depth == 0;
            self.show_row(line, key, value, visit);
        }
        input.advance(length);
        self.indent = None;
        Ok(is_row)
    }

    /// What is known of a collection that is all in the buffer, before its first row.
    fn collection_of(&self, value: Json, content: Content) -> Collection {
        let mut collection = Collection {
            content,
            ..Collection::default()
        };
        for (key, member) in value.members().take(256) {
            match self.shapes.content(member) {
                Content::Nothing => collection.rules.add(&key, member),
                found
                    if found == content
                        && collection.entry.is_none()
                        && !self.shapes.is_collection(member, false) =>
                {
                    collection.entry = Some(Entry::new(&key, member));
                }
                _ => {}
            }
        }
        collection
    }

    fn show_row(&self, line: u64, key: Option<&str>, value: Json, visit: &mut dyn FnMut(&Row)) {
        let (mut names, mut values) = (Vec::new(), Vec::new());
        let is_puzzle = variants::json::is_puzzle(value);
        fields::flatten(
            value,
            "",
            if is_puzzle { 0 } else { fields::DEPTH },
            &mut |name, value| {
                names.push(name);
                values.push(value);
            },
        );
        for (name, value) in self.open.iter().flat_map(|it| &it.rules.0) {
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
        mut collection: Collection,
        input: &mut Text,
    ) -> Result<bool, Failure> {
        if self.open.len() == MAX_DEPTH {
            let cause = format!("brackets are nested more than {MAX_DEPTH} deep");
            return Err(Failure::Syntax(input.line(), cause));
        }
        collection.rules.add_title(key.unwrap_or_default());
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

    /// Reports the next value, whose fault showed after so many `lines`, and goes on at the first line
    /// that is indented no further.
    fn skip_damaged(
        &mut self,
        cause: Cause,
        lines: usize,
        input: &mut Text,
        visit: &mut dyn FnMut(&Row),
    ) -> Result<bool, Failure> {
        let (line, is_in_broken) = (
            input.line(),
            self.open
                .last()
                .is_some_and(|it| it.is_object && it.entry.is_none()),
        );
        let Some(indent) = self
            .indent
            .or(self.open.is_empty().then_some(0))
            .filter(|_| !is_in_broken && self.late_faults < MAX_LATE_FAULTS)
        else {
            return Err(Failure::Syntax(line, cause.to_string()));
        };
        self.late_faults += usize::from(lines > LATE_LINES);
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

impl Collection {
    /// Whether a member that is no collection is a row. If not, it may give rules to the rows.
    fn takes(&mut self, key: &str, value: Json, content: Content) -> bool {
        let has_board = content > Content::Nothing && (value.is_object() || !self.is_broken);
        if has_board {
            self.entry.get_or_insert_with(|| Entry::new(key, value));
        }
        let is_row = has_board || self.entry.as_ref().is_some_and(|it| it.is_like(key, value));
        if !is_row {
            self.rules.add(key, value);
        }
        is_row
    }
}
