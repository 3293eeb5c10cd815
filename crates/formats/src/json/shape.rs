//! Whether a JSON value is one row, or holds many.

use std::borrow::Cow;

use crate::defaults::Defaults;
use crate::error::Reading;
use crate::json_value::Json;
use crate::names::Role;
use crate::rows::{self, Value};
use crate::{text, variants};

/// How many items of a container are looked at, and how deep.
const SAMPLE: usize = 16;
const DEPTH: usize = 6;

pub(super) struct Shapes {
    pub(super) defaults: Defaults,
}

impl Shapes {
    /// The board that `value` is by itself.
    fn board(&self, value: Json) -> Option<Reading> {
        rows::find_board(Value::Json(value), &self.defaults).filter(text::is_meant_as_board)
    }

    /// Whether there is a board anywhere in `value`.
    pub(super) fn holds_board(&self, value: Json) -> bool {
        self.holds_board_within(value, DEPTH)
    }

    fn holds_board_within(&self, value: Json, depth: usize) -> bool {
        let mut inner = value.items().take(4 * SAMPLE);
        self.board(value).is_some()
            || (depth > 0 && inner.any(|it| self.holds_board_within(it, depth - 1)))
    }

    /// Whether `value` holds rows. Anything else in an array, or on a line, is a row itself.
    pub(super) fn is_collection(&self, value: Json) -> bool {
        self.is_collection_within(value, DEPTH)
    }

    fn is_collection_within(&self, value: Json, depth: usize) -> bool {
        if value.is_array() {
            return self.is_list(value);
        }
        if !value.is_object() || depth == 0 || variants::json::is_puzzle(value) {
            return false;
        }
        // Many answers to one puzzle make no more puzzles.
        let is_wanted = |key: &str| self.defaults.is_attempt || !Role::of(key).is_answer();
        let members = value
            .members()
            .take(4 * SAMPLE)
            .filter(|it| is_wanted(&it.0));
        let (collections, others): (Vec<_>, Vec<_>) =
            members.partition(|it| self.is_collection_within(it.1, depth - 1));
        self.is_keyed(value)
            || (!collections.is_empty() && others.iter().all(|it| self.board(it.1).is_none()))
    }

    /// Whether the members of an object are rows under their ids: objects that begin alike, or
    /// boards with numbers in their keys.
    pub(super) fn is_keyed(&self, object: Json) -> bool {
        let members: Vec<_> = object
            .members()
            .take(SAMPLE)
            .filter(|it| !Role::of(&it.0).is_answer())
            .collect();
        let first_key = |it: &(Cow<str>, Json)| it.1.members().next().map(|it| it.0.into_owned());
        let has_twin = |it| {
            first_key(it).is_some()
                && members
                    .iter()
                    .filter(|other| first_key(other) == first_key(it))
                    .count()
                    > 1
        };
        let is_numbered = |it: &&(Cow<str>, Json)| {
            it.0.contains(|it: char| it.is_ascii_digit()) && self.holds_board(it.1)
        };
        members
            .iter()
            .any(|it| has_twin(it) && self.holds_board(it.1))
            || members.iter().filter(is_numbered).count() > 1
    }

    /// An array is no list if it is a grid, a chat, or a puzzle with its number and its solution.
    fn is_list(&self, array: Json) -> bool {
        let items: Vec<_> = array.items().take(SAMPLE + 10).collect();
        if items.iter().any(|it| it.is_object()) {
            return rows::messages(array).is_none() && items.iter().any(|&it| self.holds_board(it));
        }
        let length = |it: &Json| {
            if it.is_array() {
                it.items().count()
            } else {
                it.text().len()
            }
        };
        if self.defaults.sizes().any(|it| it == items.len())
            && items.iter().all(|it| length(it) == items.len())
        {
            return false;
        }
        let boards: Vec<_> = items.iter().filter_map(|&it| self.board(it)).collect();
        let puzzles = boards
            .iter()
            .filter(|it| !it.as_ref().is_ok_and(|it| it.is_full()))
            .count();
        let numbers = items
            .iter()
            .filter(|it| it.0.parse::<f64>().is_ok())
            .count();
        let is_one_row =
            puzzles == 1 && (2..=4).contains(&items.len()) && boards.len() + numbers == items.len();
        !boards.is_empty() && !is_one_row
    }
}
