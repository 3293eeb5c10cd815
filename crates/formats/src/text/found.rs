//! A board that was found in text, and the choice among several in one place.

use sudokud_core::puzzle::Puzzle;

use crate::cells::{self, Symbol};
use crate::defaults::Defaults;
use crate::error::{Cause, Reading};

pub(crate) enum Found {
    Board(Reading),
    /// The labels of a jigsaw's regions, which belong to the board before them.
    Regions(String),
}

impl Found {
    /// What `size` × `size` symbols in rows or groups are.
    pub(super) fn of_grid(symbols: &[Symbol], size: usize, defaults: &Defaults) -> Self {
        match cells::region_labels(symbols) {
            _ if defaults.is_attempt => Self::Board(cells::read(symbols, size, defaults)),
            Some(labels) => Self::Regions(labels),
            None if cells::is_noise(symbols, size) => Cause::UnknownLayout.into(),
            None => Self::Board(cells::read(symbols, size, defaults)),
        }
    }
}

impl From<Cause> for Found {
    fn from(cause: Cause) -> Self {
        Self::Board(Err(cause.into()))
    }
}

/// The same board and constraints with these regions.
pub(crate) fn with_regions(puzzle: &Puzzle, labels: &str) -> Reading {
    Ok(puzzle.under(puzzle.rules().clone().with_regions(labels)?))
}

/// The board that is meant, where several stand in one line or field. Beside a puzzle, a full grid
/// is its solution, and a damaged one is an id or an example. An attempt must be alone.
pub(super) fn only_one(mut readings: Vec<Reading>, defaults: &Defaults) -> Option<Reading> {
    readings.dedup();
    if readings.len() <= 1 {
        return readings.pop();
    }
    let is_open = |it: &Reading| it.as_ref().is_ok_and(|it| !it.is_full());
    let open = readings.iter().filter(|it| is_open(it)).count();
    let chosen = match open {
        1 if !defaults.is_attempt => readings.into_iter().find(is_open),
        _ => readings.into_iter().find(Result::is_err),
    };
    chosen.or_else(|| Some(Err(Cause::SeveralBoards.into())))
}
