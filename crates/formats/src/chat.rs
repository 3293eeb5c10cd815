//! The messages of a chat with a language model.

use crate::json_value::Json;

/// Who wrote a message.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Author {
    User,
    Model,
    System,
    Tool,
}

/// The messages of a chat, if `array` is one.
pub(crate) fn messages(array: Json<'_>) -> Option<Vec<(Author, String)>> {
    let message = |it: Json<'_>| {
        let first_of = |keys: [&str; 4]| keys.into_iter().find_map(|key| it.get(key));
        let author = match &*first_of(["role", "from", "speaker", "type"])?
            .text()
            .to_lowercase()
        {
            "user" | "human" => Author::User,
            "assistant" | "gpt" | "model" | "ai" | "bot" => Author::Model,
            "system" | "developer" => Author::System,
            "tool" | "function" => Author::Tool,
            _ => return None,
        };
        let content = first_of(["content", "value", "text", "parts"]).unwrap_or(Json("null"));
        let parts = content
            .items()
            .filter(|&it| !is_reasoning(it))
            .map(|it| it.get("text").unwrap_or(it).text());
        let text = if content.is_array() {
            parts.collect::<Vec<_>>().join("\n")
        } else {
            content.text().into_owned()
        };
        Some((author, text))
    };
    let items = array.is_array().then(|| array.items())?;
    items
        .map(message)
        .collect::<Option<Vec<_>>>()
        .filter(|it| !it.is_empty())
}

/// Whether a part of a message, or an item of an API's output, holds the model's reasoning.
pub(crate) fn is_reasoning(part: Json) -> bool {
    let has_type = |it: Json| {
        ["thinking", "reasoning"]
            .iter()
            .any(|kind| it.0.contains(kind))
    };
    part.get("type").is_some_and(has_type) || part.get("thought").is_some_and(|it| it.0 == "true")
}

/// Whether `text` is a chat as Python prints it, with quotes and escapes that are not JSON's.
pub(crate) fn is_printed_by_python(text: &str) -> bool {
    text.starts_with("[{'") && text.contains("'role':")
}
