//! The one board in a piece of text: a field, a JSON string, a line or an argument.

use std::iter;

use super::scanner::Scanner;
use super::{board_words, found, words};
use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Damage, Reading};

/// A whole row of cells and nothing else is too much to be a mistyped file name.
const MIN_CELLS: usize = 9;

/// The board that `text` must hold.
#[inline]
pub(crate) fn read_field(text: &[u8], defaults: &Defaults) -> Reading {
    if let Some(board) = board_words::bare_board(text, defaults) {
        return Ok(board.into());
    }
    let text = String::from_utf8_lossy(text);
    find_board(&text, defaults).unwrap_or_else(|| Err(no_board(&text, defaults)))
}

/// The board in `text`, if anything in it looks like one.
pub(crate) fn find_board(text: &str, defaults: &Defaults) -> Option<Reading> {
    let of_size = |size| {
        let board = scan(text, &defaults.clone().with_size(size).ok()?)?;
        board.is_ok().then_some(board)
    };
    let other_sizes = || defaults.other_sizes().iter().copied();
    if let Some(board) = other_sizes()
        .find(|it| it * it == text.len())
        .and_then(of_size)
    {
        return Some(board);
    }
    match scan(text, defaults) {
        Some(Ok(board)) => Some(Ok(board)),
        damage => other_sizes().find_map(of_size).or(damage),
    }
}

fn scan(text: &str, defaults: &Defaults) -> Option<Reading> {
    let mut scanner = Scanner::for_text(text, defaults);
    let (text, mut readings) = (text.replace("\r\n", "\n"), Vec::new());
    // JSON is one line, however it is laid out.
    let lines = match text.trim_start().starts_with(['{', '[']) && is_json(&text) {
        true => &text.replace(['\n', '\r', '\x0b'], " "),
        false => &text,
    };
    for (number, line) in (1..).zip(lines.split(['\n', '\r', '\x0b'])) {
        scanner.feed(number, line);
        readings.extend(iter::from_fn(|| scanner.pop()).map(|it| it.1));
        if readings.len() > 64 {
            return Some(Err(Cause::SeveralBoards.into()));
        }
    }
    scanner.finish();
    readings.extend(iter::from_fn(|| scanner.pop()).map(|it| it.1));
    found::only_one(readings, defaults)
}

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(&text.replace('\x0b', " ")).is_ok()
}

fn no_board(text: &str, defaults: &Defaults) -> Damage {
    match all_cells(text) {
        Some(cells) if cells.len() >= 3 => cells::wrong_count(&cells, defaults).into(),
        _ => Cause::Missing.into(),
    }
}

/// The symbols of `text`, if it has nothing but the cells of a classic board and separators.
fn all_cells(text: &str) -> Option<Vec<Symbol>> {
    let symbols = words::words(text).flat_map(words::characters);
    symbols.map(|it| it.fits(9).then_some(it)).collect()
}

/// Whether `reading` is more than one row, or a number with many zeros in it.
pub(crate) fn is_meant_as_board(reading: &Reading) -> bool {
    match reading.as_ref().map_err(|it| &*it.0) {
        Err(&Cause::CellCount { size, found }) => 2 * found > size * size || found > 40,
        Err(&Cause::RowCount { size, found }) => 2 * found > size,
        Err(Cause::Missing | Cause::OnlyOutcome(_)) => false,
        _ => true,
    }
}

/// The labels of a jigsaw's regions, if `text` is a map of them and nothing else.
pub(crate) fn find_regions(text: &str) -> Option<String> {
    let text = text.replace(['\n', '\r', '\x0b'], " ");
    let run: Vec<_> = words::words(&text).collect();
    let symbols = match run.iter().map(|it| Symbol::of_word(it, 25)).collect() {
        Some(symbols) => symbols,
        None => Vec::from_iter(run.into_iter().flat_map(words::characters)),
    };
    cells::region_labels(&symbols)
}

/// The board in an argument of a command, unless it is nothing like one.
pub(crate) fn find_in_argument(argument: &str, defaults: &Defaults) -> Option<Reading> {
    let is_cells = all_cells(argument).is_some_and(|it| it.len() >= MIN_CELLS);
    match find_board(argument, defaults) {
        Some(reading) if is_cells || is_meant_as_board(&reading) => Some(reading),
        _ => is_cells.then(|| Err(no_board(argument, defaults))),
    }
}
