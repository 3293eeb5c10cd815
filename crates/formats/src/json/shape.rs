//! Whether a JSON value is one row, or holds many.
//!
//! Puzzles decide that. Full grids count only where there is no board with blanks, so the answers
//! to a puzzle never make more rows of it.

use std::borrow::Cow;

use crate::chat;
use crate::defaults::Defaults;
use crate::json_value::Json;
use crate::names::{self, Role};
use crate::rows::{self, Value};
use crate::{text, variants};

/// How many items of a container are looked at, and how deep.
const SAMPLE: usize = 32;
const DEPTH: usize = 6;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Content {
    #[default]
    Nothing,
    FullGrid,
    /// A board that has blanks, or is damaged.
    Puzzle,
}

pub(super) struct Shapes {
    pub(super) defaults: Defaults,
    /// The keys of boards that flags name.
    pub(super) flagged: Vec<String>,
}

impl Shapes {
    /// The board that `value` is by itself.
    fn board(&self, value: Json) -> Content {
        match rows::find_board(Value::Json(value), &self.defaults).filter(text::is_meant_as_board) {
            None => Content::Nothing,
            Some(Ok(board)) if board.is_full() => Content::FullGrid,
            Some(_) => Content::Puzzle,
        }
    }

    /// The best board anywhere in `value`.
    pub(super) fn content(&self, value: Json) -> Content {
        self.content_within(value, DEPTH)
    }

    fn content_within(&self, value: Json, depth: usize) -> Content {
        let mut best = Content::Nothing;
        let step = if value.is_object() { 2 } else { 1 };
        let values = value.items().skip(step - 1).step_by(step);
        for item in values
            .take(2 * SAMPLE)
            .filter(|_| depth > 0 && !self.is_grid(value))
        {
            best = best.max(self.content_within(item, depth - 1));
            if best == Content::Puzzle {
                return best;
            }
        }
        if best == Content::Nothing {
            self.board(value)
        } else {
            best
        }
    }

    /// Whether `value` holds rows. `is_element` says that it stands in an array.
    pub(super) fn is_collection(&self, value: Json, is_element: bool) -> bool {
        match value.is_array() {
            true => self.is_list(value, is_element),
            false => self.is_wrapper(value, self.content(value), DEPTH),
        }
    }

    /// Whether `object` has rows with boards of this `kind` in it, and is none itself.
    fn is_wrapper(&self, object: Json, kind: Content, depth: usize) -> bool {
        if !object.is_object()
            || depth == 0
            || kind == Content::Nothing
            || variants::json::is_puzzle(object)
        {
            return false;
        }
        let is_wanted = |key: &str| kind == Content::FullGrid || !Role::of(key).is_answer();
        let members = object.members().take(2 * SAMPLE);
        let holders = members
            .clone()
            .filter(|it| is_wanted(&it.0) && self.content(it.1) == kind);
        let (lists, single): (Vec<_>, Vec<_>) = holders.partition(|it| match it.1.is_array() {
            true => self.is_list(it.1, false),
            false => self.is_wrapper(it.1, kind, depth - 1),
        });
        let is_flagged = |key: &str| self.flagged.iter().any(|it| names::answers_to(key, it));
        let is_own =
            |key: &str| is_flagged(key) || (Role::of(key) > Role::Other && !has_number(key));
        let has_lost_puzzle = kind == Content::FullGrid
            && !self.defaults.is_attempt
            && members
                .clone()
                .any(|it| is_own(&it.0) && !it.1.is_array() && !it.1.is_object());
        let has_own = has_lost_puzzle || single.iter().any(|it| is_own(&it.0));
        let has_inner =
            matches!(&single[..], [(_, only)] if only.members().any(|it| is_own(&it.0)));
        // Rows may stand under their ids, and solutions under their puzzles.
        let is_keyed = single
            .iter()
            .any(|it| text::bare_board(it.0.as_bytes(), &self.defaults).is_some())
            || (kind == Content::Puzzle && single.len() > 2)
            || single.iter().filter(|it| it.1.is_object()).count() > 1
            || single.iter().any(|it| {
                members
                    .clone()
                    .filter(|other| are_alike(&it.0, &other.0))
                    .count()
                    > 1
            });
        lists
            .iter()
            .any(|it| Role::of(&it.0) == Role::Puzzle && !is_flagged(&it.0))
            || (!has_own && (is_keyed || (!lists.is_empty() && !has_inner)))
    }

    /// Whether it has as many rows as each has cells.
    fn is_grid(&self, value: Json) -> bool {
        let count = if value.is_array() {
            value.items().take(26).count()
        } else {
            0
        };
        let length = |it: Json| {
            if it.is_array() {
                it.items().take(26).count()
            } else {
                it.text().len()
            }
        };
        (self.defaults.sizes().any(|it| it == count)
            || self.defaults.other_sizes().contains(&count))
            && value.items().all(|it| length(it) == count)
    }

    /// An array is no list if it is a grid, a chat, or the fields of one row.
    fn is_list(&self, array: Json, is_element: bool) -> bool {
        let items: Vec<_> = array.items().take(SAMPLE).collect();
        if items.iter().any(|it| it.is_object()) {
            return chat::messages(array).is_none() && self.content(array) > Content::Nothing;
        }
        if self.is_grid(array) {
            return false;
        }
        let count = |kind| items.iter().filter(|&&it| self.content(it) == kind).count();
        let (puzzles, full) = (count(Content::Puzzle), count(Content::FullGrid));
        let has_fields = is_element
            || (full == 1 && items.len() <= 4)
            || items.iter().any(|it| it.0.parse::<f64>().is_ok());
        let is_one_row = puzzles == 1 && items.len() > 1 && has_fields;
        puzzles + full > 0 && !is_one_row
    }
}

fn has_number(key: &str) -> bool {
    key.contains(|it: char| it.is_ascii_digit())
}

/// Whether two keys differ only in their numbers.
fn are_alike(first: &str, second: &str) -> bool {
    let letters = |key| str::chars(key).filter(|it| !it.is_ascii_digit());
    has_number(first) && has_number(second) && letters(first).eq(letters(second))
}

/// A member of an object that is a row. Others like it are rows too, even with no board.
pub(super) struct Entry {
    key: String,
    inner_keys: Vec<String>,
}

impl Entry {
    pub(super) fn new(key: &str, value: Json) -> Self {
        let inner_keys = value
            .members()
            .take(SAMPLE)
            .map(|it| Cow::into_owned(it.0))
            .collect();
        Self {
            key: key.to_owned(),
            inner_keys,
        }
    }

    pub(super) fn is_like(&self, key: &str, value: Json) -> bool {
        let is_id = (has_number(key) && has_number(&self.key))
            || (key.len() == self.key.len() && key.len() > 7 && self.inner_keys.is_empty());
        let shares_key = value
            .members()
            .take(SAMPLE)
            .any(|it| self.inner_keys.iter().any(|known| *known == it.0));
        is_id || shares_key || (value.is_null() && !self.inner_keys.is_empty())
    }
}
