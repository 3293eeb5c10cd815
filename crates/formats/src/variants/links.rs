//! Links to the sites on which variants are set and played.

use percent_encoding::percent_decode_str;

use super::{iss, json, lz_string};
use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading};

/// How lz-string begins any JSON object.
const PAYLOAD_START: &str = "N4I";
/// No puzzle is packed into fewer characters.
const MIN_PAYLOAD: usize = 40;

pub(super) fn find(text: &str, defaults: &Defaults) -> Option<Reading> {
    let after = |mark: &str| Some(text.split_once(mark)?.1);
    if let Some(rest) = after("f-puzzles.com/") {
        return match rest.split_once("load=") {
            Some((_, payload)) => Some(read_payload(payload, defaults)),
            None => parameter(rest, "id").map(|_| Err(Cause::OnlyId("f-puzzles").into())),
        };
    }
    if let Some(path) = after("sudokupad.app/").or_else(|| after(".crackingthecryptic.com/")) {
        return sudokupad(path, defaults);
    }
    if after("sudokumaker.app/").is_some_and(|rest| rest.contains("puzzle=")) {
        return Some(Err(Cause::UnreadLink("SudokuMaker").into()));
    }
    if after("/penpa").is_some_and(|rest| parameter(rest, "p").is_some()) {
        return Some(Err(Cause::UnreadLink("Penpa+").into()));
    }
    if let Some(board) = parameter(text, "bd") {
        return sudokuwiki(board, parameter(text, "jigmap"), defaults);
    }
    // ISS ignores white space, so its items run to the end of the line.
    let query = text
        .split_once("?q=")
        .or(text.split_once("&q="))
        .and_then(|it| it.1.split('&').next());
    let query = query.map(|it| percent_decode_str(it).decode_utf8_lossy().replace('+', " "));
    if let Some((_, items)) = query.as_deref().and_then(iss::find) {
        return Some(iss::read(&items));
    }
    let payload = fpuzzles_payload(text).unwrap_or(text);
    (payload.starts_with(PAYLOAD_START) && payload.len() >= MIN_PAYLOAD)
        .then(|| read_payload(payload, defaults))
}

/// A jigsaw's regions are in `jigmap`. A plain board is left to the reader of text.
fn sudokuwiki(board: &str, labels: Option<&str>, defaults: &Defaults) -> Option<Reading> {
    let symbols: Vec<_> = board.chars().map(Symbol::of_character).collect();
    let Some(labels) = labels else {
        return board
            .starts_with(char::is_uppercase)
            .then(|| Err(Cause::UnknownLayout.into()));
    };
    let read = || match symbols.len() {
        81 => Ok(cells::read(&symbols, 9, defaults)?
            .under(defaults.square_rules(9)?.with_regions(labels)?)),
        _ => Err(cells::wrong_count(&symbols, defaults).into()),
    };
    Some(read())
}

/// The last part of the path is the puzzle's id, whose prefix tells its format.
fn sudokupad(path: &str, defaults: &Defaults) -> Option<Reading> {
    let id = match path.split_once("puzzleid=") {
        Some((_, id)) => id,
        None => path.strip_prefix("sudoku/").unwrap_or(path),
    };
    if let Some(payload) = fpuzzles_payload(id) {
        return Some(read_payload(payload, defaults));
    }
    let is_long = id.len() >= MIN_PAYLOAD;
    let is_drawing = ["scl", "ctc", "scf"].iter().any(|it| id.starts_with(it));
    id.starts_with(|first: char| first.is_ascii_alphanumeric())
        .then_some(Err(if is_drawing && is_long {
            Cause::DrawingLink.into()
        } else {
            Cause::OnlyId("SudokuPad").into()
        }))
}

fn fpuzzles_payload(id: &str) -> Option<&str> {
    id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"))
}

fn read_payload(payload: &str, defaults: &Defaults) -> Reading {
    let payload = percent_decode_str(payload).decode_utf8_lossy();
    let json = lz_string::decode(&payload, json::MAX_BYTES).ok_or(Cause::BrokenLink)?;
    json::read_fpuzzles(&json, defaults)
}

/// The value of a parameter in the query of a link.
fn parameter<'a>(text: &'a str, name: &str) -> Option<&'a str> {
    let mut parameters = text.split(['?', '&', '#']).skip(1);
    let value = parameters.find_map(|it| it.strip_prefix(name)?.strip_prefix('='))?;
    value.split([' ', '\t', '"', ',', '<', '>', ')']).next()
}
