//! The formats that are written.

use sudokud_core::puzzle::{Constraint, DigitSet, Puzzle};

/// A format in which a puzzle can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Export {
    /// The JSON form of the API's `Board`, which holds every puzzle.
    Json,
    /// The text of Interactive Sudoku Solver.
    Iss,
    /// A link to f-puzzles.
    Fpuzzles,
    /// A link to SudokuPad, with the same payload.
    Sudokupad,
}

impl Export {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Json, Self::Iss, Self::Fpuzzles, Self::Sudokupad];

    /// The name in lower case.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Json => "json",
            Self::Iss => "iss",
            Self::Fpuzzles => "fpuzzles",
            Self::Sudokupad => "sudokupad",
        }
    }
}

/// A puzzle has something that a format cannot hold.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} cannot hold {what}", target.name())]
pub struct Unwritable {
    pub(super) target: Export,
    pub(super) what: String,
}

/// Both programs stop at 16 digits, and at one grid.
pub(super) fn check_board(puzzle: &Puzzle) -> Result<(), String> {
    const MAX_SIZE: usize = 16;
    let (rules, (height, width)) = (puzzle.rules(), puzzle.rules().extent());
    match rules
        .positions()
        .find(|&it| puzzle.candidates(it) == DigitSet::NONE)
    {
        _ if !rules.grids().is_empty() => Err("overlapping grids".into()),
        _ if rules.size().max(height).max(width) > MAX_SIZE => {
            Err(format!("more than {MAX_SIZE} digits, rows or columns"))
        }
        Some(cell) => Err(format!("{cell}, which has no candidate")),
        None => Ok(()),
    }
}

/// How a message names the constraint with this `index`.
pub(super) fn named(index: usize, constraint: &Constraint) -> String {
    format!(
        "constraints[{index}], of the kind {}: {}",
        constraint.kind,
        constraint.description()
    )
}
