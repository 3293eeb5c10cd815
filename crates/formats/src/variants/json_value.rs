//! The values that both dialects of JSON are made of.

use std::collections::BTreeSet;

use serde_json::{Deserializer, Map, Value};

use crate::error::{Cause, printable};

pub(super) type Object = Map<String, Value>;

/// A whole number, which may be in a string.
pub(super) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim_ascii().parse().ok(),
        _ => {
            let number = value.as_f64()?;
            (f64::from(number as u32) == number).then_some(number as u32)
        }
    }
}

/// Whether `value` says as little as if its key were missing.
pub(super) fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

/// The first key that one object of the well-formed `json` has twice. A parsed object keeps only the last.
pub(super) fn repeated_key(mut json: &str) -> Option<String> {
    let mut open = Vec::new();
    while let Some(at) = memchr::memchr3(b'{', b'}', b'"', json.as_bytes()) {
        let mut length = 1;
        match json.as_bytes()[at] {
            b'{' => open.push(BTreeSet::new()),
            b'}' => _ = open.pop(),
            _ => {
                let mut strings = Deserializer::from_str(&json[at..]).into_iter::<String>();
                let text = strings.next()?.ok()?;
                length = strings.byte_offset();
                let is_key = json[at + length..].trim_ascii_start().starts_with(':');
                if is_key && let Some(key) = open.last_mut()?.replace(text) {
                    return Some(key);
                }
            }
        }
        json = &json[at + length..];
    }
    None
}

pub(super) fn check_keys(json: &str) -> Result<(), Cause> {
    repeated_key(json).map_or(Ok(()), |key| Err(Cause::RepeatedKey(printable(&key))))
}
