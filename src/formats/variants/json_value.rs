//! The values that both dialects of JSON are made of.

use serde_json::{Map, Value};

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
