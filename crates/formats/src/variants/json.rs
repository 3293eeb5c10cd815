//! Telling which JSON objects state a puzzle with its rules, and handing each to its reader.

use serde_json::{Deserializer, Value};

use super::json_value::{Object, check_keys, is_empty};
use super::reading::Reading;
use super::{board_json, fpuzzles};
use crate::assumed::Assumed;
use crate::error::Cause;
use crate::limits::MAX_VARIANT_JSON;
use sudokud_core::puzzle::InvalidPuzzle;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Dialect {
    /// The API's `Variant`.
    Variant,
    FPuzzles,
}

/// A key, and how its value begins.
#[derive(Clone, Copy)]
pub(crate) struct Signature {
    pub(crate) key: &'static str,
    /// Opening brackets, or `"` for a string.
    pub(crate) start: &'static [u8],
    pub(crate) dialect: Dialect,
    /// The puzzle is the key's value, and not the object that has the key.
    pub(crate) is_value: bool,
}

/// `constraints` and `regions` find a variant that has lost its key, whose cells would otherwise
/// be taken for a classic board.
pub(crate) const SIGNATURES: [Signature; 4] = [
    Signature::new("variant", b"{", Dialect::Variant, true),
    Signature::new("grid", b"[[{", Dialect::FPuzzles, false),
    Signature::new("constraints", b"[{", Dialect::Variant, false),
    Signature::new("regions", b"\"", Dialect::Variant, false),
];

impl Signature {
    const fn new(
        key: &'static str,
        start: &'static [u8],
        dialect: Dialect,
        is_value: bool,
    ) -> Self {
        Self {
            key,
            start,
            dialect,
            is_value,
        }
    }

    /// Whether the JSON `value` begins as this key's does.
    pub(crate) fn begins(self, value: &str) -> bool {
        let marks = value.bytes().filter(|byte| !byte.is_ascii_whitespace());
        marks.take(self.start.len()).eq(self.start.iter().copied())
    }

    /// Whether `text` has it, in quotes that may be doubled as in CSV.
    fn is_in(self, text: &str) -> bool {
        text.split(self.key).skip(1).any(|rest| {
            let after_key = rest
                .strip_prefix('"')
                .map(|it| it.trim_start_matches(['"', ' ']));
            let value = after_key.and_then(|it| it.strip_prefix(':'));
            value.is_some_and(|value| self.begins(value))
        })
    }
}

/// Where the first object of a line begins, if the line has a signature.
pub(crate) fn start(text: &str) -> Option<usize> {
    let start = memchr::memchr(b'{', text.as_bytes())?;
    let is_present = |signature: &Signature| signature.is_in(&text[start..]);
    SIGNATURES.iter().any(is_present).then_some(start)
}

/// The puzzle in an object that stands among other text, such as a field of CSV.
pub(super) fn find(text: &str, assumed: Assumed) -> Option<Reading> {
    let json = &text[start(text)?..];
    if json.len() > MAX_VARIANT_JSON {
        return Some(Err(Cause::VariantTooLong));
    }
    let json = if json[1..].trim_ascii_start().starts_with("\"\"") {
        &json.replace("\"\"", "\"")
    } else {
        json
    };
    let mut values = Deserializer::from_str(json).into_iter();
    match values.next() {
        Some(Ok(Value::Object(object))) => {
            let checked = check_keys(&json[..values.byte_offset()]);
            Some(checked.and_then(|()| read_any(&object, assumed)))
        }
        _ => Some(Err(Cause::Unbalanced)),
    }
}

/// Whether the object `json` has a signature whose key is repeated, so that parsing may lose it.
pub(crate) fn repeats_signature(json: &str) -> bool {
    let is_signature = |key: String| SIGNATURES.iter().any(|it| it.key == key);
    start(json).is_some() && super::json_value::repeated_key(json).is_some_and(is_signature)
}

/// Refuses rules that stand beside the variant that they are meant for.
fn check_rules_are_inside(object: &Object) -> Result<(), Cause> {
    let inner = |key: &str| object.get(key)?.as_object();
    let holders = [Some(object), inner("board"), inner("puzzle")];
    let has_variant = |it: &Object| it.get("variant").is_some_and(Value::is_object);
    let is_set = |key: &&str| object.get(*key).is_some_and(|it| !is_empty(it));
    match ["constraints", "regions"].into_iter().find(is_set) {
        Some(key) if holders.into_iter().flatten().any(has_variant) => {
            Err(InvalidPuzzle::new(key, "belongs inside 'variant', not beside it").into())
        }
        _ => Ok(()),
    }
}

fn read_any(object: &Object, assumed: Assumed) -> Reading {
    check_rules_are_inside(object)?;
    let inner = |key: &str| object.get(key)?.as_object();
    if let Some(variant) = inner("variant") {
        let is_set = |key| object.get(key).is_some_and(|it| !is_empty(it));
        if is_set("cells") || is_set("candidates") {
            return Err(Cause::BoardBesideVariant);
        }
        board_json::read(variant)
    } else if let Some(board) = inner("board").or(inner("puzzle")) {
        read_any(board, assumed)
    } else if object.contains_key("grid") {
        fpuzzles::read(object, assumed)
    } else {
        board_json::read(object)
    }
}

/// Reads the text of one object. `None` if its grid of objects is some other program's.
pub(crate) fn read(json: &[u8], dialect: Dialect, assumed: Assumed) -> Option<Reading> {
    let json = String::from_utf8_lossy(json);
    let Ok(object) = serde_json::from_str::<Object>(&json) else {
        return Some(Err(Cause::Unbalanced));
    };
    if dialect == Dialect::FPuzzles && !object.contains_key("size") {
        return None;
    }
    Some(check_keys(&json).and_then(|()| match dialect {
        Dialect::Variant => {
            check_rules_are_inside(&object).and_then(|()| board_json::read(&object))
        }
        Dialect::FPuzzles => fpuzzles::read(&object, assumed),
    }))
}
