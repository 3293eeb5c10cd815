//! The board in one field.

use super::row::Value;
use crate::chat::{Author, is_printed_by_python, messages};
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
    if is_printed_by_python(&text) {
        return Some(Err(Cause::PythonChat.into()));
    }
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

/// The attempt is the model's last message. The puzzle is the user's last board that is not full,
/// or else the system's.
fn in_chat(messages: &[(Author, String)], defaults: &Defaults) -> Option<Reading> {
    let by = |author| {
        messages
            .iter()
            .rev()
            .filter(move |it| it.0 == author)
            .map(|it| &it.1)
    };
    if defaults.is_attempt {
        return text::find_board(by(Author::Model).next()?, defaults);
    }
    let board_of = |author| {
        let boards = by(author).filter_map(|it| text::find_board(it, defaults));
        boards.min_by_key(|it| {
            (
                !text::is_meant_as_board(it),
                it.as_ref().is_ok_and(|it| it.is_full()),
            )
        })
    };
    let board = board_of(Author::User).or_else(|| board_of(Author::System))?;
    Some(
        match by(Author::User)
            .chain(by(Author::System))
            .find_map(|it| unread_rules::variant_word(it))
        {
            Some(word) => board.and_then(|it| unread_rules::check_word(it, &word, defaults)),
            None => board,
        },
    )
}
