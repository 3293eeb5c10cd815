//! Every object of an array, or of JSON Lines, as one row.
//!
//! JSON has no header, and the first objects may lack a key. So rows are held back until every
//! key that was asked for by name has been seen.

use std::collections::{BTreeSet, VecDeque};

use serde_json::value::RawValue;

use super::buffer::Buffer;
use super::columns::{Columns, Kind, Selection, quoted};
use super::error::{Error, MAX_ROW};
use super::json_values::{Content, Value, Values};
use super::row::{self, Field, Id, Row};

/// A key that is in none of this many rows, or of [`MAX_ROW`] bytes of them, is a mistake.
const MAX_HELD_ROWS: usize = 1000;

pub(super) struct JsonRows {
    columns: Columns,
    values: Values,
    held: VecDeque<Value>,
    held_bytes: usize,
    seen_keys: BTreeSet<String>,
    keys: Option<(Vec<String>, Selection)>,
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
        loop {
            if self.keys.is_some()
                && let Some(value) = self.held.pop_front()
            {
                return Ok(Some(self.row(&value)));
            }
            let Some(value) = self.values.next(buffer)? else {
                if buffer.has_ended() && !self.held.is_empty() {
                    self.select_keys()?;
                    continue;
                }
                return Ok(None);
            };
            let key_count = self.seen_keys.len();
            match &value.content {
                _ if self.keys.is_some() => return Ok(Some(self.row(&value))),
                Content::Object(members) => self.seen_keys.extend(members.keys().cloned()),
                _ if self.held.is_empty() => return Ok(Some(self.row(&value))),
                _ => {}
            }
            self.held_bytes += value.length;
            self.held.push_back(value);
            if self.held.len() == MAX_HELD_ROWS || self.held_bytes > MAX_ROW {
                self.select_keys()?;
            } else if self.seen_keys.len() > key_count {
                match self.select_keys() {
                    Err(Error::NoSuchColumn { .. }) => {}
                    result => result?,
                }
            }
        }
    }

    fn select_keys(&mut self) -> Result<(), Error> {
        let names: Vec<String> = self.seen_keys.iter().cloned().collect();
        let selection = self.columns.select(&names)?;
        self.keys = Some((names, selection));
        Ok(())
    }

    fn row(&self, value: &Value) -> Row {
        let Columns {
            kind,
            puzzle,
            attempt,
            ..
        } = &self.columns;
        let is_keyed =
            *kind == Kind::Both || puzzle.is_some() || attempt.is_some() || self.keys.is_some();
        let row = match (&value.content, &self.keys) {
            (Content::Object(members), Some((names, selection))) => {
                let board = |index: usize| match members.get(&names[index]) {
                    Some(member) => board(member),
                    None => Err(format!("the object has no {}", quoted(&names[index]))),
                };
                let id = |index: usize| members.get(&names[index]).map_or(Id::Missing, |it| id(it));
                selection.row(value.line, board, id)
            }
            (Content::Broken(cause), _) => Row::new(value.line, Err(cause.clone())),
            (Content::Other(other), _) if !is_keyed => Row::new(value.line, board(other)),
            _ => Row::new(value.line, Err("expected a JSON object".into())),
        };
        Row {
            skipped_before: value.skipped_before,
            ..row
        }
    }
}

fn board(value: &RawValue) -> Field {
    let text = string(value);
    row::parse(text.as_deref().unwrap_or(value.get()).as_bytes())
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
