//! JSON Lines records, with their keys in a fixed order.

use crate::cli::input::Location;
use crate::cli::output::{Text, joined};
use crate::formats::explicit::Id;
use crate::puzzle::Position;

/// An object being written. Keys and words need no escaping.
pub(super) struct Object<'a> {
    text: &'a mut Text,
    separator: &'static str,
}

impl<'a> Object<'a> {
    pub(super) fn new(text: &'a mut Text) -> Self {
        Self {
            text,
            separator: "{",
        }
    }

    /// Begins with where a record came from.
    #[inline]
    pub(super) fn at(text: &'a mut Text, at: Location) -> Self {
        let mut object = Self::new(text);
        object.key("file").json_string(at.file());
        object.number("line", at.line);
        object.id(at.id);
        object
    }

    /// Left out unless ids were asked for.
    #[inline]
    pub(super) fn id(&mut self, id: Option<&Id>) {
        match id {
            None => return,
            Some(Id::Missing) => self.key("id").push("null"),
            Some(Id::Text(text)) => self.key("id").json_string(text),
            Some(Id::Json(json)) => self.key("id").push(json),
        };
    }

    #[inline]
    pub(super) fn key(&mut self, key: &str) -> &mut Text {
        let separator = std::mem::replace(&mut self.separator, ",");
        self.text.push(separator).push("\"").push(key).push("\":")
    }

    #[inline]
    pub(super) fn word(&mut self, key: &str, word: impl AsRef<[u8]>) {
        self.key(key).push("\"").push(word).push("\"");
    }

    #[inline]
    pub(super) fn number(&mut self, key: &str, number: u64) {
        self.key(key).number(number);
    }

    pub(super) fn tenths(&mut self, key: &str, number: f64) {
        self.key(key).tenths(number);
    }

    pub(super) fn string(&mut self, key: &str, text: &str) {
        self.key(key).json_string(text);
    }

    pub(super) fn json(&mut self, key: &str, json: String) {
        self.key(key).push(json);
    }

    pub(super) fn flag(&mut self, key: &str, flag: bool) {
        self.key(key).show(flag);
    }

    /// Left out if it is empty.
    #[inline]
    pub(super) fn detail(&mut self, detail: &str) {
        if !detail.is_empty() {
            self.string("detail", detail);
        }
    }

    /// Left out if it is empty. Each item is JSON already.
    pub(super) fn list(&mut self, key: &str, items: impl IntoIterator<Item = String>) {
        let items = joined(items, ",");
        if !items.is_empty() {
            self.key(key).push("[").push(items).push("]");
        }
    }

    /// Left out if it is empty.
    pub(super) fn cells(&mut self, key: &str, cells: &[impl Into<Position> + Copy]) {
        self.list(key, cells.iter().copied().map(cell));
    }

    /// Left out if it is empty.
    pub(super) fn placements(
        &mut self,
        key: &str,
        placements: &[(impl Into<Position> + Copy, u8)],
    ) {
        self.list(key, placements.iter().copied().map(placement));
    }

    /// An object for each item, with at least one key.
    pub(super) fn objects<T>(
        &mut self,
        key: &str,
        items: &[T],
        write: impl Fn(&mut Object<'_>, &T),
    ) {
        let text = self.key(key).push("[");
        for (index, item) in items.iter().enumerate() {
            write(
                &mut Object::new(text.push(if index == 0 { "" } else { "," })),
                item,
            );
            text.push("}");
        }
        text.push("]");
    }

    #[inline]
    pub(super) fn end(self) {
        self.text.push("}\n");
    }
}

/// As `Cell` in the schema.
pub(super) fn cell(cell: impl Into<Position>) -> String {
    let cell = cell.into();
    format!(r#"{{"row":{},"column":{}}}"#, cell.row(), cell.column())
}

/// As `Placement` in the schema.
pub(super) fn placement((at, digit): (impl Into<Position>, u8)) -> String {
    format!(r#"{{"cell":{},"digit":{digit}}}"#, cell(at))
}

/// The record of a board that could not be read.
pub(super) fn malformed(text: &mut Text, at: Location, cause: &str) {
    let mut object = Object::at(text, at);
    object.key("board").push("null");
    object.word("outcome", "malformed");
    object.detail(&at.describe(cause));
    object.end();
}
