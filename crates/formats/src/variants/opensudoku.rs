//! A game as the OpenSudoku app exports it: `version: 1`, then `value|note|editable|` for each cell.

use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading};

/// The board in `data`, if it is in that form. The player's digits count only in an attempt.
pub(crate) fn read(data: &str, defaults: &Defaults) -> Option<Reading> {
    let (_, cells) = data
        .strip_prefix("version: ")?
        .split_once(char::is_whitespace)?;
    let fields: Vec<_> = cells.trim_ascii().split_terminator('|').collect();
    let (cells, rest) = fields.as_chunks::<3>();
    let wants_givens = !defaults.is_attempt && cells.iter().any(|&[.., editable]| editable == "0");
    let symbol = |&[value, _, editable]: &[&str; 3]| match editable {
        "1" if wants_givens => Some(Symbol::Empty),
        "0" | "1" => Symbol::of_word(value, 9),
        _ => None,
    };
    let symbols: Option<Vec<_>> = cells.iter().map(symbol).collect();
    Some(match symbols.filter(|_| rest.is_empty()) {
        Some(symbols) if symbols.len() == 81 => cells::read(&symbols, 9, defaults),
        Some(symbols) => Err(cells::wrong_count(&symbols, defaults).into()),
        None => Err(Cause::UnknownLayout.into()),
    })
}
