//! The marks that set reasoning and answers apart: tags, `\boxed{}`, and the keys of JSON.

use std::borrow::Cow;
use std::iter;

use memchr::memchr3;

/// What stands in for reasoning. As a word, it keeps the rows around it apart.
const GAP: &str = "\nx_\n";
/// The most bytes between the brackets of a tag, or between the quotes of a key.
const MAX_NAME: usize = 48;

/// Names that close each other are in one list.
const REASONING: [&[&str]; 6] = [
    &["think", "thinking", "thought", "thoughts"],
    &["reasoning", "reason", "reasoning_content"],
    &["scratchpad"],
    &["reflection"],
    &["analysis"],
    &["working_out"],
];
const ANSWERS: [&str; 6] = [
    "answer",
    "final_answer",
    "finalanswer",
    "final",
    "solution",
    "box",
];

/// Marks that are no tags in angle brackets, each with the tag that it means.
const SPELLINGS: [(&str, &str); 11] = [
    ("[THINK]", "<think>"),
    ("[/THINK]", "</think>"),
    ("[ANSWER]", "<answer>"),
    ("[/ANSWER]", "</answer>"),
    ("◁think▷", "<think>"),
    ("◁/think▷", "</think>"),
    ("<|channel|>analysis", "<think>"),
    ("<|channel|>final", "</think>"),
    ("assistantfinal", "</think>"),
    ("<|channel>thought", "<think>"),
    ("<channel|>", "</think>"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    /// With the index of its name in `REASONING`.
    Reasoning(usize),
    ReasoningEnd(usize),
    /// The key of a JSON string that holds reasoning.
    ReasoningKey,
    Answer,
    AnswerEnd,
    AnswerKey,
    Boxed,
}

pub(super) fn with_usual_tags(text: &str) -> Cow<'_, str> {
    let mut text = Cow::from(text);
    // Without its special tokens, the name of the first channel runs into the reasoning.
    if let Some(rest) = text
        .strip_prefix("analysis")
        .filter(|it| it.starts_with(char::is_uppercase))
    {
        text = format!("<think>{rest}").into();
    }
    for (spelling, tag) in SPELLINGS {
        if text.contains(spelling) {
            text = text.replace(spelling, tag).into();
        }
    }
    text
}

/// Whether `text` has a tag around reasoning.
pub fn has_reasoning(text: &str) -> bool {
    marks(&with_usual_tags(text))
        .any(|(mark, ..)| matches!(mark, Mark::Reasoning(_) | Mark::ReasoningEnd(_)))
}

/// Whether `text` has a tag or a box around an answer.
pub fn has_marked_answer(text: &str) -> bool {
    marks(&with_usual_tags(text)).any(|(mark, ..)| matches!(mark, Mark::Answer | Mark::Boxed))
}

/// Reasoning that is never closed runs to the end. A closing tag with no opening one closes all before
/// it, since a prompt may hold the opening one. Models also close their reasoning too late, or never:
/// so a whole answer tag that ends the text is outside it, unless an answer came before.
pub(super) fn without_reasoning(text: &str) -> Cow<'_, str> {
    let mut visible = String::new();
    // `text[from..]` is neither copied nor dropped yet.
    let (mut from, mut open, mut was_closed) = (0, None, [false; REASONING.len()]);
    let (mut answer, mut answer_end, mut late_answer) = (None, None, None);
    for (mark, start, end) in marks(text) {
        match (mark, open) {
            _ if start < from => {}
            (Mark::Answer, _) => (answer, answer_end) = (Some(start), None),
            (Mark::AnswerEnd, _) => answer_end = Some(end),
            (Mark::Reasoning(name), None) => {
                visible.extend([&text[from..start], GAP]);
                (from, open, answer) = (end, Some(name), None);
            }
            (Mark::ReasoningEnd(name), Some(opened)) if name == opened => {
                (from, open, was_closed[name]) = (end, None, true);
                late_answer = answer.take().zip(answer_end);
            }
            // After reasoning that was closed already, a marked answer is outside it.
            (Mark::ReasoningEnd(name), None) if !was_closed[name] || answer.is_none() => {
                if !std::mem::replace(&mut was_closed[name], true) && name == 0 {
                    visible.clear();
                }
                visible.push_str(GAP);
                from = end;
                late_answer = answer.take().zip(answer_end);
            }
            (Mark::ReasoningKey, None) => {
                visible.extend([&text[from..start], GAP]);
                from = end + value_length(&text[end..]);
            }
            _ => {}
        }
    }
    if from == 0 {
        return text.into();
    }
    match open {
        Some(_) => late_answer = answer.zip(answer_end),
        None => visible.push_str(&text[from..]),
    }
    match late_answer {
        Some((start, end)) if is_only_tags(&text[end..]) && !has_marked_answer(&visible) => {
            text[start..].into()
        }
        _ => visible.into(),
    }
}

/// What the last mark of an answer holds. One that is never closed runs to the end, and one that is
/// never opened from the start.
pub(super) fn last_marked(text: &str) -> Option<&str> {
    let (mut last, mut closed_at) = (None, None);
    for (mark, start, end) in marks(text) {
        match mark {
            Mark::Answer | Mark::AnswerKey | Mark::Boxed => {
                (last, closed_at) = (Some((mark, end)), None)
            }
            Mark::AnswerEnd if closed_at.is_none() || last.is_none() => closed_at = Some(start),
            _ => {}
        }
    }
    let Some((mark, start)) = last else {
        return closed_at.map(|end| &text[..end]);
    };
    let rest = &text[start..closed_at.unwrap_or(text.len())];
    Some(match mark {
        Mark::Boxed => &rest[..bracketed_length(rest, *b"{}")],
        Mark::AnswerKey => &rest[..value_length(rest)],
        _ => rest,
    })
}

/// Each mark, with its start and its end.
fn marks(text: &str) -> impl Iterator<Item = (Mark, usize, usize)> {
    let (bytes, mut at) = (text.as_bytes(), 0);
    iter::from_fn(move || {
        loop {
            let start = at + memchr3(b'<', b'\\', b'"', &bytes[at..])?;
            at = start + 1;
            let found = match bytes[start] {
                b'\\' => boxed(&bytes[at..]),
                b'"' => key(&bytes[at..]),
                _ => tag(&bytes[at..]),
            };
            if let Some((mark, length)) = found
                && !is_mention(&bytes[..start], &bytes[at + length..])
            {
                at += length;
                return Some((mark, start, at));
            }
        }
    })
}

/// Whether a mark is only spoken of, as in "the `<answer>` tags".
fn is_mention(before: &[u8], after: &[u8]) -> bool {
    let is_quoted = before.ends_with(b"`")
        && !before.ends_with(b"``")
        && [&b"`"[..], b"}`"].iter().any(|it| after.starts_with(it));
    let rest = [
        &b"</answer>"[..],
        b"...</answer>",
        b" and </answer>",
        b"</think>",
    ]
    .iter()
    .find_map(|it| after.strip_prefix(*it));
    let is_in_sentence = (before.ends_with(b" in ") || before.ends_with(b"the "))
        && matches!(after, [b' ', b'a'..=b'z', ..]);
    is_quoted
        || is_in_sentence
        || [&b" tag"[..], b"` tag"]
            .iter()
            .any(|it| rest.unwrap_or(after).starts_with(it))
}

/// The mark after `<`, and its length. It may be `think>`, `/think>`, `|begin_of_thought|>`,
/// `end_working_out>` or `seed:think>`, in any letter case.
fn tag(text: &[u8]) -> Option<(Mark, usize)> {
    let is_name = |it: &&u8| it.is_ascii_alphabetic() || b"/|:_".contains(it);
    let length = text.iter().take(MAX_NAME).take_while(is_name).count();
    // Attributes may follow the name.
    let end = match *text.get(length)? {
        b' ' if length > 0 => text.iter().take(MAX_NAME).position(|&it| it == b'>')?,
        next => (next == b'>').then_some(length)?,
    };
    let name = str::from_utf8(&text[..length]).ok()?.trim_matches('|');
    let without = |prefixes: [&str; 3]| {
        let is_prefix = |it: &&str| {
            name.get(..it.len())
                .is_some_and(|head| head.eq_ignore_ascii_case(it))
        };
        prefixes
            .into_iter()
            .find(is_prefix)
            .map(|it| &name[it.len()..])
    };
    let closed = without(["/", "end_of_", "end_"]);
    let name = closed
        .or(without(["begin_of_", "start_of_", "start_"]))
        .unwrap_or(name);
    let mark = match (kind(name.rsplit(':').next()?)?, closed) {
        (Mark::Reasoning(name), Some(_)) => Mark::ReasoningEnd(name),
        (_, Some(_)) => Mark::AnswerEnd,
        (mark, None) => mark,
    };
    Some((mark, end + 1))
}

/// The mark that `name` opens.
fn kind(name: &str) -> Option<Mark> {
    let is_among = |names: &[&str]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
    let reasoning = REASONING
        .into_iter()
        .position(is_among)
        .map(Mark::Reasoning);
    reasoning.or(is_among(&ANSWERS).then_some(Mark::Answer))
}

/// The mark after a quote, and its length up to the value.
fn key(text: &[u8]) -> Option<(Mark, usize)> {
    let length = text.iter().take(MAX_NAME).position(|&it| it == b'"')?;
    let value = text[length + 1..].strip_prefix(b":")?;
    let value = &value[value
        .iter()
        .take(MAX_NAME)
        .take_while(|it| it.is_ascii_whitespace())
        .count()..];
    let name = str::from_utf8(&text[..length])
        .ok()
        .filter(|&it| it != "box" && it != "final")?;
    let mark = match (kind(name)?, value.first()?) {
        (Mark::Answer, _) => Mark::AnswerKey,
        (_, b'"' | b'[') => Mark::ReasoningKey,
        _ => return None,
    };
    Some((mark, text.len() - value.len()))
}

/// The mark after a backslash, and its length. A box around one digit marks a cell, and no answer.
fn boxed(text: &[u8]) -> Option<(Mark, usize)> {
    let inside = [&b"boxed{"[..], b"boxed {", b"fbox{"]
        .into_iter()
        .find_map(|it| text.strip_prefix(it))?;
    let is_cell = matches!(
        inside,
        [b'1'..=b'9', b'}', ..] | [b'1' | b'2', b'0'..=b'9', b'}', ..]
    );
    (!is_cell).then_some((Mark::Boxed, text.len() - inside.len()))
}

/// The length of the JSON value with which `text` starts. A value that is cut short has it all.
fn value_length(text: &str) -> usize {
    let mut is_escaped = false;
    let ends_string = |it| {
        let is_end = it == b'"' && !is_escaped;
        is_escaped = it == b'\\' && !is_escaped;
        is_end
    };
    match text.as_bytes().first() {
        Some(b'"') => text
            .bytes()
            .skip(1)
            .position(ends_string)
            .map_or(text.len(), |it| it + 2),
        Some(b'[') => 1 + bracketed_length(&text[1..], *b"[]"),
        Some(b'{') => 1 + bracketed_length(&text[1..], *b"{}"),
        _ => text.find([',', '}']).unwrap_or(text.len()),
    }
}

/// The length of `text` up to the bracket that closes one which was opened before it.
fn bracketed_length(text: &str, [open, close]: [u8; 2]) -> usize {
    let mut depth = 1;
    let is_end = |it| {
        depth = depth + usize::from(it == open) - usize::from(it == close);
        depth == 0
    };
    text.bytes().position(is_end).unwrap_or(text.len())
}

/// Whether `text` has no more than white space and tokens such as `<|endoftext|>`.
fn is_only_tags(text: &str) -> bool {
    text.split('>')
        .all(|it| it.trim().is_empty() || (it.trim().starts_with('<') && !it.trim().contains(' ')))
}
