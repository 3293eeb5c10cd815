//! The parts that JSON Lines records share. Keys come in the order of the fields.

use serde::Serialize;

use super::board_text::BoardKeys;
pub(super) use super::json_cells::{Cell, Placement, list};
use crate::cli::input::Location;
use crate::cli::output::Text;
use crate::formats::Id;

/// A record's own keys, between where it came from and its detail.
#[derive(Serialize)]
struct Located<'a, T> {
    file: &'a str,
    line: u64,
    /// Left out unless ids were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<&'a Id>,
    #[serde(flatten)]
    record: T,
    #[serde(skip_serializing_if = "str::is_empty")]
    detail: &'a str,
}

/// Writes the line of a record that was read `at` some place.
pub(super) fn write(text: &mut Text, at: Location, record: impl Serialize, detail: &str) {
    let located = Located {
        file: at.file(),
        line: at.line,
        id: at.id,
        record,
        detail,
    };
    text.json(&located).push("\n");
}

/// The record of a board that could not be read.
pub(super) fn malformed(text: &mut Text, at: Location, cause: &str) {
    #[derive(Serialize)]
    struct Malformed {
        #[serde(flatten)]
        board: BoardKeys,
        outcome: &'static str,
    }
    let (board, outcome) = (BoardKeys::default(), "malformed");
    write(text, at, Malformed { board, outcome }, &at.describe(cause));
}
