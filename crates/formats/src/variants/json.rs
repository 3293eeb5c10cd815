//! Telling which JSON objects are puzzles with their rules, and handing each to its reader.

use std::collections::BTreeSet;

use serde_json::Value;
use sudokud_core::puzzle::InvalidPuzzle;

use super::{board_json, fpuzzles};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading, printable};
use crate::json_value::Json;
use crate::{names, unread_rules};

/// The most bytes of one puzzle. The largest that the limits on constraints allow has a quarter.
pub(super) const MAX_BYTES: usize = 1 << 20;

enum Dialect<'a> {
    /// The API's `Board`, with this `variant`.
    Board(Json<'a>),
    /// A `Variant` that has lost its `Board`.
    Variant,
    /// Likewise with `grids`, and perhaps among facts about the puzzle, as in a data set.
    Grids,
    FPuzzles,
}

fn dialect(object: Json<'_>) -> Option<Dialect<'_>> {
    let first = |it: Json<'_>| {
        it.items()
            .next()
            .filter(|_| it.is_array())
            .map(|it| it.0.len())
    };
    let (mut has_size, mut has_cell_objects, mut has_cells, mut has_rules) =
        (false, false, false, false);
    let mut has_grids = false;
    for (key, value) in object.members() {
        match &*key {
            "variant" if value.is_object() => return Some(Dialect::Board(value)),
            "size" => has_size = true,
            "grid" => {
                has_cell_objects = value
                    .0
                    .trim_start_matches(['[', ' ', '\n', '\r', '\t'])
                    .starts_with('{')
                    && value.is_array()
            }
            "cells" => has_cells = value.0.starts_with('"'),
            "constraints" => has_rules |= first(value).is_some(),
            "shape" => has_rules |= value.is_object(),
            "grids" => {
                has_grids = value
                    .items()
                    .next()
                    .is_some_and(|it| it.get("column").is_some())
            }
            _ => {}
        }
    }
    match has_size && has_cell_objects {
        true => Some(Dialect::FPuzzles),
        false if has_grids && has_cells => Some(Dialect::Grids),
        false => (has_rules && has_cells).then_some(Dialect::Variant),
    }
}

/// Whether `object` states its own size and rules.
pub(crate) fn is_puzzle(object: Json) -> bool {
    dialect(object).is_some()
}

/// The puzzle that `object` is, if it is in a known dialect.
pub(crate) fn read(object: Json, defaults: &Defaults) -> Option<Reading> {
    let read = |dialect| {
        if object.0.len() > MAX_BYTES {
            return Err(Cause::TooLong(MAX_BYTES >> 20).into());
        }
        let puzzle = match dialect {
            Dialect::Board(variant) => {
                check_alone(object).and_then(|()| board_json::read_variant(variant.0))
            }
            Dialect::Variant => board_json::read_variant(object.0),
            Dialect::Grids => board_json::read_variant(&without_facts(object)),
            Dialect::FPuzzles => read_fpuzzles(object.0, defaults),
        };
        defaults.check_stated(puzzle?)
    };
    dialect(object).map(read)
}

/// Only the members of `object` that a `Variant` has, or that may state a rule and are to be refused.
fn without_facts(object: Json) -> String {
    let is_kept = |key: &str| {
        let parts = [
            "size",
            "cell",
            "candidate",
            "box",
            "region",
            "constraint",
            "rule",
            "grid",
            "shape",
        ];
        names::words(key).any(|it| names::is_among(it, &parts))
            || unread_rules::variant_word(key).is_some()
    };
    let members = object.members().filter(|it| is_kept(&it.0));
    let members = members.map(|(key, value)| format!("{}:{}", Value::from(&*key), value.0));
    format!("{{{}}}", Vec::from_iter(members).join(","))
}

/// Refuses cells or rules that stand beside the variant that they are meant for.
fn check_alone(board: Json) -> Result<(), crate::Damage> {
    let is_set = |value: Json| !["null", "\"\"", "[]"].contains(&value.0);
    let misplaced = [
        "cells",
        "candidates",
        "constraints",
        "regions",
        "grids",
        "shape",
    ];
    if let Some((key, _)) = board
        .members()
        .find(|it| misplaced.contains(&&*it.0) && is_set(it.1))
    {
        return Err(InvalidPuzzle::new(key, "belongs inside 'variant', not beside it").into());
    }
    Ok(repeated_key(board, 0).map_or(Ok(()), Err)?)
}

pub(crate) fn read_fpuzzles(json: &str, defaults: &Defaults) -> Reading {
    let object: serde_json::Map<String, Value> =
        serde_json::from_str(json).map_err(|it| Cause::broken_json(&it))?;
    repeated_key(Json(json.trim()), 4).map_or(Ok(()), Err)?;
    fpuzzles::read(&object, defaults)
}

/// A parsed object keeps only the last value of a key.
fn repeated_key(value: Json, depth: usize) -> Option<Cause> {
    let mut keys = BTreeSet::new();
    let own = value.members().find(|it| !keys.insert(it.0.clone()));
    let inner = || {
        value
            .items()
            .find_map(|it| repeated_key(it, depth.checked_sub(1)?))
    };
    own.map(|it| Cause::RepeatedKey(printable(&it.0)))
        .or_else(inner)
}

/// The puzzle in an object that stands among other text. It may be the `board` or the `puzzle` of
/// that object, as in our own `jsonl`.
pub(super) fn find(line: &str, defaults: &Defaults) -> Option<Reading> {
    let json = &line[line.find('{')?..];
    let has_signature = ["\"variant\"", "\"constraints\"", "\"grid\"", "\"grids\""]
        .iter()
        .any(|it| json.contains(it));
    if !has_signature {
        return None;
    }
    let object = match Json::first_in(json) {
        Ok(object) => object,
        Err(error) => return Some(Err(Cause::broken_json(&error).into())),
    };
    let inner = ["board", "puzzle"]
        .into_iter()
        .filter_map(|key| object.get(key));
    let mut inner = inner
        .filter(|&it| is_puzzle(it))
        .map(|it| check_alone(object).map(|()| it));
    match inner.next() {
        Some(board) => board.map_or_else(|damage| Some(Err(damage)), |it| read(it, defaults)),
        None => read(object, defaults),
    }
}
