//! What a file holds of an attempt: a board, or a text whose final answer is to be graded.

use std::borrow::Cow;

use sudokud_core::puzzle::Puzzle;

use crate::chat::{Author, is_printed_by_python, is_reasoning, messages};
use crate::defaults::Defaults;
use crate::error::{Cause, Damage};
use crate::json_value::Json;
use crate::{text, variants};

/// The keys under which the APIs of language models put a reply, from the outside in.
const REPLY_KEYS: [&str; 8] = [
    "body",
    "choices",
    "candidates",
    "output",
    "message",
    "content",
    "parts",
    "text",
];
/// A string that is longer than this is no row of a grid.
const MAX_ROW_TEXT: usize = 25 * 4;
const MAX_DEPTH: usize = 12;

/// The entries of an attempt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Entries {
    /// A board, or what is wrong with it.
    Board(Result<Puzzle, Damage>),
    /// The two texts of a board that has both, for `Attempt::of_marks`.
    Marked {
        /// The digits that are written in.
        cells: String,
        /// The pencil marks.
        candidates: String,
    },
    /// Any text, for `Attempt::of_text`.
    Text(String),
}

impl Entries {
    /// Of a field of a row, which may hold JSON.
    pub(crate) fn of_field(text: Cow<str>, defaults: &Defaults) -> Self {
        let json = text
            .starts_with(['[', '{'])
            .then(|| Json::first_in(&text).ok());
        match json
            .flatten()
            .filter(|it| it.0.len() == text.trim_end().len())
        {
            Some(json) => Self::of_json(json, defaults, MAX_DEPTH),
            None if is_printed_by_python(&text) => Self::Board(Err(Cause::PythonChat.into())),
            None => Self::of_text(text.into_owned(), defaults),
        }
    }

    fn of_json(json: Json, defaults: &Defaults, depth: usize) -> Self {
        if let Some(chat) = messages(json) {
            let reply = chat.into_iter().rfind(|it| it.0 == Author::Model);
            return Self::Text(reply.map(|it| it.1).unwrap_or_default());
        }
        let board = json.get("variant").unwrap_or(json);
        let text = |key| {
            board
                .get(key)
                .filter(|it| it.0.starts_with('"') && it.0.len() > 2)
        };
        if let (Some(cells), Some(candidates)) = (text("cells"), text("candidates")) {
            let [cells, candidates] = [cells, candidates].map(|it| it.text().into_owned());
            return Self::Marked { cells, candidates };
        }
        let mut items = json
            .items()
            .filter(|&it| json.is_array() && !is_reasoning(it));
        let only_item = match (items.next(), items.next()) {
            (None, _) if json.is_array() => return Self::Text(String::new()),
            (first, second) => first.filter(|_| second.is_none()),
        };
        // A board has `candidates` too, as text.
        let member = |key| {
            json.get(key)
                .filter(|it| key != "candidates" || it.is_array())
        };
        let inner = only_item.or_else(|| REPLY_KEYS.into_iter().find_map(member));
        let is_reply = |it: Json| it.0.len() > MAX_ROW_TEXT || it.0.contains(char::is_lowercase);
        match inner.filter(|_| depth > 0) {
            Some(inner) => Self::of_json(inner, defaults, depth - 1),
            None if json.is_object() && variants::json::is_puzzle(json) => {
                match variants::json::read(json, defaults) {
                    Some(board)
                        if board
                            .as_ref()
                            .map_or(json.get("variant").is_some(), says_more) =>
                    {
                        Self::Board(board)
                    }
                    _ => Self::Text(json.0.into()),
                }
            }
            None if json.is_array()
                && json
                    .items()
                    .any(|it| it.0.starts_with(['"', '{']) && is_reply(it)) =>
            {
                Self::Board(Err(Cause::SeveralReplies.into()))
            }
            None => Self::of_text(json.text().into_owned(), defaults),
        }
    }

    /// Of a line or a field. Only a text with no prose may be a board in a form that no reply has.
    pub(crate) fn of_text(text: String, defaults: &Defaults) -> Self {
        let size = defaults.likeliest_size();
        let has_prose =
            text.contains('<') || text.split(' ').filter(|it| is_word(it)).nth(1).is_some();
        let may_have_more = defaults.board.is_some()
            || size > 9
            || text.bytes().filter(u8::is_ascii_alphanumeric).count() > size * size;
        if has_prose || !(may_have_more || text.len() >= size.pow(3)) {
            return Self::Text(text);
        }
        match text::read_field(text.as_bytes(), defaults) {
            Ok(board) if says_more(&board) => Self::Board(Ok(board)),
            // It may be in another alphabet.
            Ok(board) if board.size() > 9 => Self::Text(board.to_string().replace('.', "0")),
            Err(damage) if matches!(*damage.0, Cause::OnlyOutcome(_) | Cause::Rounded) => {
                Self::Board(Err(damage))
            }
            _ => Self::Text(text),
        }
    }
}

/// Whether it has more than a reply can give.
fn says_more(board: &Puzzle) -> bool {
    board.has_pencil_marks() || !board.rules().is_plain()
}

fn is_word(text: &str) -> bool {
    text.len() > 1 && text.bytes().all(|it| it.is_ascii_lowercase())
}
