//! The formats of other programs, and of our API. Each has a file, and is told by its signature.
//!
//! A reader translates every rule exactly or names it as unsupported, so no puzzle loses a rule.

mod board_json;
mod draft;
mod fpuzzles;
mod fpuzzles_drawings;
mod hodoku;
pub(crate) mod iss;
pub(crate) mod json;
mod killer;
mod links;
mod lz_string;
pub(crate) mod opensudoku;

pub use board_json::BoardJson;

use crate::defaults::Defaults;
use crate::error::Reading;

/// The puzzle in one line, if it has the signature of a format that takes no more than a line.
pub(crate) fn find(line: &str, defaults: &Defaults) -> Option<Reading> {
    // Every signature has one of these, and few other lines do.
    if !line.contains(['{', '/', ':', '?']) && !line.contains("N4I") && !line.contains("SumoCue") {
        return None;
    }
    let stated = || links::find(line, defaults).or_else(|| killer::find(line));
    json::find(line, defaults)
        .or_else(|| stated().map(|it| defaults.check_stated(it?)))
        .or_else(|| hodoku::find(line, defaults))
}
