//! Every object of an array, or of JSON Lines, as one row.
//!
//! JSON has no header, and the first objects may lack a key. So rows are held back until every
//! key that was asked for by name has been seen, and any other is beyond doubt.

use std::collections::{BTreeSet, VecDeque};

use serde_json::value::RawValue;

use super::buffer::Buffer;
use super::columns::{Columns, Kind, Selection, quoted};
use super::error::{Error, MAX_ROW};
use super::json_values::{Content, Value, Values};
use super::row::{self, Field, Id, Row};
use crate::Assumed;
use crate::names::{Role, Target};

/// A key that is in none of this many rows, or of [`MAX_ROW`] bytes of them, is a mistake.
const MAX_HELD_ROWS: usize = 1000;

type Keys = (Vec<String>, Selection);

pub(super) struct JsonRows {
    columns: Columns,
    values: Values,
    held: VecDeque<Value>,
    held_bytes: usize,
    seen_keys: BTreeSet<String>,
    keys: Option<Keys>,
}

impl JsonRows {
    pub(super) fn new(columns: Columns) -> Self {
        Self {
            columns,
            values: Values::default(),
            held: VecDeque::new(),
            held_bytes: 0,
            seen_keys: BTreeSet::new(),
            keys: None,
        }
    }

    pub(super) fn next_row(&mut self, buffer: &mut Buffer) -> Result<Option<Row>, Error> {
        while self.keys.is_none() {
            let Some(value) = self.values.next(buffer)? else {
                if self.held.is_empty() {
                    return Ok(None);
                }
                self.keys = if buffer.has_ended() {
                    Some(self.select_keys()?)
                } else {
                    self.select_early(true)
                };
                if self.keys.is_none() {
                    return Ok(None);
                }
                break;
            };
            let key_count = self.seen_keys.len();
            match &value.content {
                Content::Object(members) => self.seen_keys.extend(members.keys().cloned()),
                _ if self.held.is_empty() => return self.row(&value).map(Some),
                _ => {}
            }
            self.held_bytes += value.length;
            self.held.push_back(value);
            if self.held.len() == MAX_HELD_ROWS || self.held_bytes > MAX_ROW {
                self.keys = Some(self.select_keys()?);
            } else if self.seen_keys.len() > key_count {
                self.keys = self.select_early(false);
            }
        }
        let value = match self.held.pop_front() {
            None => self.values.next(buffer)?,
            held => held,
        };
        value.map(|value| self.row(&value)).transpose()
    }

    fn select_keys(&self) -> Result<Keys, Error> {
        let names: Vec<String> = self.seen_keys.iter().cloned().collect();
        let selection = self.columns.select(&names)?;
        Ok((names, selection))
    }

    /// The keys, unless a later row may have better ones. A first row may have only an `error`,
    /// or a `solution` but no `output`. A source that has paused may be waiting for its answer.
    fn select_early(&self, has_paused: bool) -> Option<Keys> {
        let (names, selection) = self.select_keys().ok()?;
        let name = &names[selection.board];
        let is_named = match self.columns.kind.target() {
            Target::Puzzles => self.columns.puzzle.is_some(),
            Target::Attempts => self.columns.attempt.is_some(),
        };
        let is_sure = if is_named || Role::of(name.as_bytes()) != Role::Other {
            has_paused || selection.presumed_attempt.is_none()
        } else {
            matches!(&self.held.back()?.content, Content::Object(members)
                if members.get(name).is_some_and(|it| board(it, Target::Puzzles, self.columns.assumed).is_ok()))
        };
        is_sure.then_some((names, selection))
    }

    fn row(&self, value: &Value) -> Result<Row, Error> {
        let Columns {
            kind,
            puzzle,
            attempt,
            assumed,
            ..
        } = &self.columns;
        let is_keyed =
            *kind == Kind::Both || puzzle.is_some() || attempt.is_some() || self.keys.is_some();
        let row = match (&value.content, &self.keys) {
            (Content::Object(members), Some((names, selection))) => {
                let text = |index: usize| Some(members.get(&names[index])?.get().trim_matches('"'));
                selection.check_rivals(names, text)?;
                let board = |index: usize, target| match members.get(&names[index]) {
                    Some(member) => board(member, target, *assumed),
                    None => Err(format!("the object has no {}", quoted(&names[index]))),
                };
                let id = |index: usize| members.get(&names[index]).map_or(Id::Missing, |it| id(it));
                selection.row(value.line, board, id)
            }
            (Content::Broken(cause), _) => Row::new(value.line, Err(cause.clone())),
            (Content::Other(other), _) if !is_keyed => {
                Row::new(value.line, board(other, kind.target(), *assumed))
            }
            _ => Row::new(value.line, Err("expected a JSON object".into())),
        };
        Ok(Row {
            skipped_before: value.skipped_before,
            ..row
        })
    }
}

fn board(value: &RawValue, target: Target, assumed: Assumed) -> Field {
    let text = string(value);
    row::parse(
        text.as_deref().unwrap_or(value.get()).as_bytes(),
        target,
        assumed,
    )
}

/// A number is kept as it is written, however many digits it has.
fn id(value: &RawValue) -> Id {
    match (string(value), value.get()) {
        (Some(text), _) => Id::Text(text),
        (None, "null") => Id::Missing,
        (None, json) => Id::Json(json.replace(['\n', '\r'], "")),
    }
}

fn string(value: &RawValue) -> Option<String> {
    let json = Some(value.get()).filter(|json| json.starts_with('"'))?;
    serde_json::from_str(json).ok()
}
