//! Making a record of each row, once the columns are chosen.

use std::borrow::Cow;
use std::ops::Range;

use serde_json::value::RawValue;

use super::board::read_board;
use super::row::{Fields, Row, Value};
use super::rule_fields::{RuleField, RuleFields};
use crate::defaults::Defaults;
use crate::entries::Entries;
use crate::error::{Cause, Reading, printable};
use crate::names::Role;
use crate::record::{Id, Record};
use crate::unread_rules;

/// The names of the chosen columns.
#[derive(Default)]
pub(crate) struct Columns {
    pub(super) board: Option<String>,
    /// Set if each row has an attempt at its board too.
    pub(super) attempt: Option<String>,
    pub(super) id: Option<String>,
    /// Columns whose name does not say that they hold a jigsaw's regions.
    pub(super) regions: Vec<String>,
    /// Whether an id with a replacement character is refused, as no encoding was named.
    pub(super) checks_encoding: bool,
    /// A word that names a variant, in the title of the file or in the name of the board's column.
    pub(crate) variant_word: Option<String>,
    pub(super) places: Option<Places>,
}

/// Where those columns are, in rows that have these `names`.
pub(super) struct Places {
    names: Vec<String>,
    board: Range<usize>,
    attempt: Range<usize>,
    id: Option<usize>,
    rules: Vec<(usize, RuleField)>,
    /// Our own `csv` keeps a board there if it has no new one.
    original: Option<usize>,
    /// What is wrong with every row that has these names.
    fault: Option<Cause>,
}

/// The runs of columns that hold one cell each, such as `c0` to `c80`: as many as a board has
/// cells, with a number in each name, and the same letters if there are several runs.
pub(crate) fn cell_columns(names: &[Cow<str>], defaults: &Defaults) -> Vec<Range<usize>> {
    let is_numbered = |name: &str| name.contains(|it: char| it.is_ascii_digit());
    let runs = |are_alike: &dyn Fn(&str, &str) -> bool| {
        let mut end = 0;
        let runs = names
            .chunk_by(|a, b| is_numbered(a) && is_numbered(b) && are_alike(a, b))
            .map(|run| {
                end += run.len();
                end - run.len()..end
            });
        Vec::from_iter(runs.filter(|run| defaults.sizes().any(|size| size * size == run.len())))
    };
    Some(runs(&|a, b| letters(a).eq(letters(b))))
        .filter(|it| !it.is_empty())
        .unwrap_or_else(|| runs(&|a, b| a.len() == 2 && b.len() == 2))
}

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|it| it.is_alphabetic())
}

/// Whether the columns of cells are in the order of their numbers, as `c2` and `c10` are.
fn are_in_order(names: &[Cow<str>]) -> bool {
    let numbers = |name: &str| {
        Vec::from_iter(
            name.split(|it: char| !it.is_ascii_digit())
                .filter_map(|it| it.parse::<u32>().ok()),
        )
    };
    names
        .windows(2)
        .all(|it| !letters(&it[0]).eq(letters(&it[1])) || numbers(&it[0]) < numbers(&it[1]))
}

/// The value of the columns at `place`: one field, or the cells of a board.
pub(super) fn with_value<T>(
    fields: Fields,
    place: Range<usize>,
    read: impl FnOnce(Value) -> T,
) -> Option<T> {
    if place.len() <= 1 {
        return place.clone().next().and_then(|it| fields.get(it)).map(read);
    }
    let cells: Vec<_> = fields.texts().skip(place.start).take(place.len()).collect();
    Some(read(Value::Text(cells.join(",").as_bytes())))
}

impl Columns {
    fn find_places(&self, names: &[Cow<str>], defaults: &Defaults) -> Places {
        let runs = cell_columns(names, defaults);
        let index =
            |wanted: &Option<String>| names.iter().position(|it| Some(&**it) == wanted.as_deref());
        let place = |wanted| {
            index(wanted).map_or(0..0, |at| {
                runs.iter()
                    .find(|it| it.start == at)
                    .cloned()
                    .unwrap_or(at..at + 1)
            })
        };
        let (board, attempt, id) = (place(&self.board), place(&self.attempt), index(&self.id));
        let is_chosen = |at: &usize| board.contains(at) || attempt.contains(at) || id == Some(*at);
        let rule = |at: usize| match self.regions.iter().any(|it| *it == names[at]) {
            true => Some((at, RuleField::Regions)),
            false => Some((at, RuleField::of(&names[at])?)),
        };
        let is_repeated = |name: &&String| names.iter().filter(|it| *it == *name).count() > 1;
        Places {
            names: names.iter().map(|it| it.to_string()).collect(),
            rules: (0..names.len())
                .filter(|it| !is_chosen(it))
                .filter_map(rule)
                .collect(),
            original: index(&Some("original".into()))
                .filter(|_| names.starts_with(&["board".into(), "outcome".into()])),
            fault: match [&self.board, &self.attempt, &self.id]
                .into_iter()
                .flatten()
                .find(is_repeated)
            {
                Some(name) => Some(Cause::RepeatedKey(printable(name))),
                None => (!are_in_order(&names[board.clone()])).then_some(Cause::CellOrder),
            },
            board,
            attempt,
            id,
        }
    }

    /// The record of `row`, unless it is in a list of the other kind of board.
    #[inline]
    pub(crate) fn record(&mut self, row: &Row, defaults: &Defaults) -> Option<Record> {
        let is_known = |it: &Places| match row.fields {
            Fields::Table(..) => it.names.len() == row.names.len(),
            Fields::Json(_) => it.names == row.names,
        };
        if !self.places.as_ref().is_some_and(is_known) {
            self.places = Some(self.find_places(row.names, defaults));
        }
        let places = self.places.as_ref()?;
        let mut record = match row.whole {
            // An object says what it is, and the name of a list may say that it is not wanted.
            Some(Value::Json(it)) if it.is_object() || row.role != Role::Other => None,
            _ if defaults.is_attempt => Some(places.entries(row, places.board.clone(), defaults)),
            _ => None,
        }
        .map_or_else(
            || Record::new(row.line, places.board(row, defaults)),
            |entries| Record::of_attempt(row.line, entries),
        );
        if row.role != Role::Other
            && row.whole.is_some()
            && let Ok(board) = &record.board
        {
            let is_unwanted = match defaults.is_attempt {
                true => row.role == Role::Puzzle && !board.is_full(),
                false => row.role.is_answer() && board.is_full(),
            };
            if is_unwanted {
                return None;
            }
        }
        if let Some(word) = &self.variant_word {
            record.board = record
                .board
                .and_then(|it| unread_rules::check_word(it, word, defaults));
        }
        if self.attempt.is_some() {
            let defaults = Defaults::for_attempts(record.board.as_ref().ok().map(|it| it.rules()));
            let entries = places.entries(row, places.attempt.clone(), &defaults);
            record.attempt = Some(Box::new(entries));
        }
        if self.id.is_some() {
            let id = places
                .id
                .and_then(|it| row.fields.get(it))
                .map_or(Id::Missing, id_of);
            if self.checks_encoding && id.text().contains(char::REPLACEMENT_CHARACTER) {
                record.board = Err(Cause::Encoding("id").into());
                record.attempt = None;
            }
            record.id = Some(Box::new(id));
        }
        Some(record)
    }
}

impl Places {
    #[inline]
    fn board(&self, row: &Row, defaults: &Defaults) -> Reading {
        if let Some(cause) = row.damage.as_ref().or(self.fault.as_ref()) {
            return Err(cause.clone().into());
        }
        let read = |defaults: &Defaults| match row.whole {
            Some(value) => read_board(value, defaults),
            None => match self
                .original
                .filter(|_| row.fields.texts().next().is_some_and(|it| it.is_empty()))
            {
                Some(at) => read_at(row.fields, at..at + 1, defaults),
                None => read_at(row.fields, self.board.clone(), defaults),
            },
        };
        // The members of a puzzle that is an object are its own.
        let board = if self.rules.is_empty()
            || matches!(row.whole, Some(Value::Json(it)) if it.is_object())
        {
            read(defaults)
        } else {
            let field = |&(at, kind): &(usize, _)| {
                Some((kind, &*row.names[at], row.fields.get(at)?.text()))
            };
            RuleFields(self.rules.iter().filter_map(field).collect()).apply(read, defaults)
        };
        // With a field too many or too few, a solution may have moved to where the puzzle belongs.
        let (expected, found) = (row.names.len(), row.fields.len());
        if found != expected && found > 0 && self.may_be_shifted(row, &board, defaults) {
            return Err(Cause::FieldCount { expected, found }.into());
        }
        board
    }

    /// The attempt in the columns at `place`.
    fn entries(&self, row: &Row, place: Range<usize>, defaults: &Defaults) -> Entries {
        let damage = row.damage.clone().or(self.fault.clone());
        let missing = Err(Cause::Missing.into());
        let (expected, found) = (row.names.len(), row.fields.len());
        // A reply with a comma and no quotes runs on into further fields.
        let is_split =
            row.fields.texts().skip(expected).any(|it| !it.is_empty()) && row.whole.is_none();
        let read = |value: Value| Entries::of_field(value.text(), defaults);
        match (damage, row.whole) {
            (Some(cause), _) => Entries::Board(Err(cause.into())),
            _ if is_split => Entries::Board(Err(Cause::FieldCount { expected, found }.into())),
            (_, Some(value)) if self.attempt.is_empty() => read(value),
            _ if place.len() > 1 => Entries::Board(read_at(row.fields, place, defaults)),
            _ => with_value(row.fields, place, read).unwrap_or(Entries::Board(missing)),
        }
    }

    fn may_be_shifted(&self, row: &Row, board: &Reading, defaults: &Defaults) -> bool {
        let is_puzzle = self.board.len() == 1 && self.attempt.is_empty() && !defaults.is_attempt;
        let mut extra = row.fields.texts().skip(row.names.len());
        match board {
            Ok(board) if is_puzzle => {
                board.is_full()
                    && (row.fields.len() < row.names.len() || extra.any(|it| !it.is_empty()))
            }
            _ => extra.any(|it| it.len() >= 16 || (self.board.len() > 1 && !it.is_empty())),
        }
    }
}

#[inline]
fn read_at(fields: Fields, place: Range<usize>, defaults: &Defaults) -> Reading {
    with_value(fields, place, |it| read_board(it, defaults))
        .unwrap_or_else(|| Err(Cause::Missing.into()))
}

fn id_of(value: Value) -> Id {
    match value {
        Value::Json(json) if json.is_null() => Id::Missing,
        Value::Json(json) if !json.0.starts_with('"') => {
            RawValue::from_string(json.0.replace(['\n', '\r'], "")).map_or(Id::Missing, Id::Json)
        }
        _ => Id::Text(value.text().into_owned()),
    }
}
