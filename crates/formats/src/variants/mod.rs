//! Boards of other sizes and rules. Each format has a reader of its own, chosen by its signature.
//!
//! A reader translates every rule exactly or names it as unsupported, so no puzzle loses a rule.

mod alphabet;
mod board_json;
mod draft;
mod fpuzzles;
mod iss;
mod jigsaw;
pub(super) mod json;
mod json_value;
mod killer;
mod links;
mod lz_string;
pub(super) mod plain;
pub(super) mod plain_rows;
mod reading;

use super::assumed::Assumed;
use super::cells;
use super::error::Damage;
use reading::Reading;
use sudokud_core::puzzle::Puzzle;

/// The puzzle in one line or string, if it has the signature of a format other than classic text.
pub(super) fn find(text: &str, assumed: Assumed) -> Option<Result<Puzzle, Damage>> {
    let reading = match with_signature(text, assumed) {
        // Beside a classic board, such a link only says where that came from.
        Some(Err(cause)) if cause.is_unread_link() && has_classic_board(text) => return None,
        Some(reading) => reading,
        None => plain::find(text, assumed)?,
    };
    Some(reading.map_err(Damage::from))
}

fn with_signature(text: &str, assumed: Assumed) -> Option<Reading> {
    // Every signature has one of these, and few classic lines do.
    let bytes = text.as_bytes();
    if memchr::memchr3(b'/', b'{', b'~', bytes).is_none()
        && memchr::memchr3(b'N', b'k', b'S', bytes).is_none()
        && !matches!(bytes, [b'.', b'A'..=b'Z', ..])
    {
        return None;
    }
    json::find(text, assumed)
        .or_else(|| links::find(text, assumed))
        .or_else(|| killer::find(text))
        .or_else(|| iss::find(text))
}

fn has_classic_board(text: &str) -> bool {
    cells::words(text).any(cells::resembles_board)
}
