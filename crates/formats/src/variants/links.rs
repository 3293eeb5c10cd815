//! Links to the sites on which variants are set and played.

use super::reading::Reading;
use super::{fpuzzles, iss, jigsaw, lz_string};
use crate::assumed::Assumed;
use crate::cells;
use crate::error::Cause;
use crate::limits::MAX_VARIANT_JSON;

/// How lz-string begins any JSON object.
const PAYLOAD_START: &str = "N4I";
/// No puzzle is packed into fewer characters.
const MIN_PAYLOAD: usize = 40;

pub(super) fn find(text: &str, assumed: Assumed) -> Option<Reading> {
    let after = |mark: &str| Some(text.split_once(mark)?.1);
    if let Some(rest) = after("f-puzzles.com/") {
        return match rest.split_once("load=") {
            Some((_, payload)) => Some(read_payload(payload, assumed)),
            None => parameter(rest, "id").map(|_| Err(Cause::OnlyId("f-puzzles"))),
        };
    }
    if let Some(path) = after("sudokupad.app/").or_else(|| after(".crackingthecryptic.com/")) {
        return sudokupad(path, assumed);
    }
    if after("sudokumaker.app/").is_some_and(|rest| rest.contains("puzzle=")) {
        return Some(Err(Cause::UnreadLink("SudokuMaker")));
    }
    if after("/penpa").is_some_and(|rest| parameter(rest, "p").is_some()) {
        return Some(Err(Cause::UnreadLink("Penpa+")));
    }
    if let Some(labels) = parameter(text, "jigmap") {
        let cells = parameter(text, "bd").unwrap_or_default();
        return Some(jigsaw::read(cells, labels, assumed));
    }
    let query = parameter(text, "q").map(percent_decoded);
    if let Some(reading) = query.and_then(|query| iss::find(&query)) {
        return Some(reading);
    }
    let payload = fpuzzles_payload(text).unwrap_or(text);
    (payload.starts_with(PAYLOAD_START) && payload.len() >= MIN_PAYLOAD)
        .then(|| read_payload(payload, assumed))
}

/// The last part of the path is the puzzle's id, whose prefix tells its format.
fn sudokupad(path: &str, assumed: Assumed) -> Option<Reading> {
    let id = match path.split_once("puzzleid=") {
        Some((_, id)) => id,
        None => path.strip_prefix("sudoku/").unwrap_or(path),
    };
    if let Some(payload) = fpuzzles_payload(id) {
        return Some(read_payload(payload, assumed));
    }
    let is_long = cells::words(id).map(str::len).sum::<usize>() >= MIN_PAYLOAD;
    let is_drawing = ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it));
    id.starts_with(|first: char| first.is_ascii_alphanumeric())
        .then_some(Err(if is_drawing && is_long {
            Cause::Drawing
        } else {
            Cause::OnlyId("SudokuPad")
        }))
}

fn fpuzzles_payload(id: &str) -> Option<&str> {
    id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"))
}

fn read_payload(payload: &str, assumed: Assumed) -> Reading {
    let json = lz_string::decode(&percent_decoded(payload), MAX_VARIANT_JSON);
    let json = json.ok_or(Cause::BrokenLink)?;
    let object = serde_json::from_str(&json).map_err(|_| Cause::BrokenLink)?;
    super::json_value::check_keys(&json)?;
    fpuzzles::read(&object, assumed)
}

/// The value of a parameter in the query of a link.
fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut parameters = text.split(['?', '&', '#']).skip(1);
    let value = parameters.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?;
    value.split([' ', '\t', '"', ',', '<', '>', ')']).next()
}

fn percent_decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut decoded = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let code = part.get(..2).and_then(|it| u8::from_str_radix(it, 16).ok());
        decoded.push(code.map_or('%', char::from));
        decoded.push_str(if code.is_some() { &part[2..] } else { part });
    }
    decoded
}
