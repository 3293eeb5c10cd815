//! The board in one field.

use std::borrow::Cow;

use super::row::Value;
use crate::defaults::Defaults;
use crate::error::{Cause, Reading};
use crate::json_value::Json;
use crate::{text, unread_rules, variants};

/// The board that `value` must hold.
#[inline]
pub(super) fn read_board(value: Value, defaults: &Defaults) -> Reading {
    match value {
        Value::Text(bytes) if !bytes.starts_with(b"[{") => text::read_field(bytes, defaults),
        Value::Json(json) if json.0.starts_with('"') && !json.0.starts_with("\"[{") => {
            text::read_field(json.text().as_bytes(), defaults)
        }
        _ => find_board(value, defaults).unwrap_or_else(|| Err(Cause::Missing.into())),
    }
}

/// The board in `value`, if anything in it looks like one.
pub(crate) fn find_board(value: Value, defaults: &Defaults) -> Option<Reading> {
    let text = value.text();
    let json = text
        .starts_with(['[', '{'])
        .then(|| Json::first_in(&text).ok())
        .flatten();
    match json.map(|it| (it, messages(it))) {
        Some((_, Some(messages))) => in_chat(&messages, defaults),
        Some((json, _))
            if json.is_object() && matches!(value, Value::Json(it) if it.is_object()) =>
        {
            variants::json::read(json, defaults)
        }
        // The fields of other objects are not known, so their boards cannot be told apart.
        Some((json, _)) if json.is_array() && json.items().any(Json::is_object) => {
            let is_cells = json.items().take(82).count() == 81 && json.0.len() < 81 * 100;
            is_cells.then(|| Err(Cause::UnknownLayout.into()))
        }
        _ if text.len() < 10 => None,
        _ => text::find_board(&text, defaults),
    }
}

/// The messages of a chat, if `array` is one. With each, whether it is a model's.
pub(crate) fn messages(array: Json<'_>) -> Option<Vec<(bool, Cow<'_, str>)>> {
    let message = |it: Json<'_>| {
        let role = it.get("role").or_else(|| it.get("from"))?.text();
        let content = it.get("content").or_else(|| it.get("value"))?;
        // Content may be a list of parts.
        let parts = content
            .items()
            .filter_map(|it| it.get("text"))
            .map(Json::text);
        let text = if content.is_array() {
            parts.collect::<Vec<_>>().join("\n")
        } else {
            content.text().into_owned()
        };
        Some((["assistant", "gpt", "model"].contains(&&*role), text.into()))
    };
    let items = array.is_array().then(|| array.items())?;
    items
        .map(message)
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty())
}

/// The attempt is the model's last message. The puzzle is the last board that it was sent.
fn in_chat(messages: &[(bool, Cow<str>)], defaults: &Defaults) -> Option<Reading> {
    let mut texts = messages
        .iter()
        .rev()
        .filter(|it| it.0 == defaults.is_attempt)
        .map(|it| &it.1);
    if defaults.is_attempt {
        return text::find_board(texts.next()?, defaults);
    }
    let word = texts.clone().find_map(|it| unread_rules::variant_word(it));
    let board =
        texts.find_map(|it| text::find_board(it, defaults).filter(text::is_meant_as_board))?;
    Some(match word {
        Some(word) => board.and_then(|it| unread_rules::check_word(it, &word, defaults)),
        None => board,
    })
}
