//! Telling a line that opens a nested value from one that merely has brackets in it, such as
//! `[12] 53..7....` or the single row `[5, 3, 0, 0, 7, 0, 0, 0, 0]`.

use crate::cells;
use crate::names::Role;
use crate::variants::json;
use sudokud_core::board::CELLS;

/// How far into a line a value may start, and how much of it is looked at.
const LOOKAHEAD: usize = 80;
/// A prefix this short, such as `Output:`, leaves no room for a board before the bracket.
const SHORT_PREFIX: usize = 20;
/// The least that 81 cells with separators take. A shorter array on one line is a row.
const MIN_FLAT_BOARD_BYTES: usize = 2 * CELLS - 1;

#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub(super) offset: usize,
    /// What a prefix such as `board =` or `Output:` calls the value.
    pub(super) role: Role,
    /// There is no prefix.
    is_first: bool,
}

impl Start {
    /// Where `line` opens a nested value, if it does.
    pub(crate) fn find(line: &[u8]) -> Option<Self> {
        let head = &line[..line.len().min(LOOKAHEAD)];
        let offset = memchr::memchr3_iter(b'[', b'{', b'(', head).find(|&at| {
            let before = line[..at].trim_ascii_end().last();
            before.is_none_or(|byte| b"=:(]!,".contains(byte)) && opens_value(&line[at..], at > 0)
        })?;
        let prefix = line[..offset].trim_ascii();
        if cells::resembles_board(&String::from_utf8_lossy(prefix)) {
            return None;
        }
        Some(Self {
            offset,
            role: Role::of(prefix),
            is_first: prefix.is_empty(),
        })
    }

    /// Whether any variant in `line` is within the value, and so not for the parser of text.
    pub(crate) fn takes_variants(self, line: &[u8]) -> bool {
        let is_within = |start| self.offset <= start && !line[start..].starts_with(b"{\"\"");
        self.is_certain()
            || json::start(&String::from_utf8_lossy(line))
                .is_some_and(|start| start < line.len() && is_within(start))
    }

    /// Brackets further into a line may be in a remark or a column beside a one-line board.
    pub(crate) fn is_certain(self) -> bool {
        self.is_first || (self.role.is_answer() && self.offset < SHORT_PREFIX)
    }
}

fn is_opener(byte: &u8) -> bool {
    matches!(byte, b'[' | b'{' | b'(')
}

fn opens_value(text: &[u8], has_prefix: bool) -> bool {
    let inside = text[1..].trim_ascii_start();
    let is_closed = || inside.iter().any(|byte| matches!(byte, b']' | b'}' | b')'));
    match (text[0], inside) {
        (_, [first, ..]) if is_opener(first) => true,
        (b'(', _) => false,
        (_, []) | (b'{', [b'"' | b'\'' | b'}', ..]) => true,
        (b'{', [first, ..]) if first.is_ascii_alphabetic() => inside.contains(&b':'),
        // A quoted cell starts a row or a flat board; any longer string may be a board.
        (_, [b'"' | b'\'', b'"' | b'\'', ..] | [b'"' | b'\'', _, b'"' | b'\'', ..]) => !is_closed(),
        (_, [b'"' | b'\'', ..]) => true,
        (_, [first, b',' | b' ', ..]) if cells::is_cell(*first) => {
            !is_closed() || (has_prefix && inside.len() >= MIN_FLAT_BOARD_BYTES)
        }
        (_, [b']']) => !has_prefix,
        _ => false,
    }
}

/// The brackets that start `line`, and its first key: what the lines of JSON Lines share.
pub(super) fn opening(line: &[u8]) -> &[u8] {
    let head = &line[..line.len().min(LOOKAHEAD)];
    let end = match head {
        [b'{', b'"' | b'\'', ..] => head.iter().position(|&byte| byte == b':'),
        _ => head.iter().position(|byte| !is_opener(byte)),
    };
    &head[..end.unwrap_or(head.len())]
}
