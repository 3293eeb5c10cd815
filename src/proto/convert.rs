//! Between the engine's types and the generated ones, for solving.

use super::v1;
use crate::board::{Board, Cell, Solution};
use crate::engine::{Mode, Options, Outcome};

impl From<&Board> for v1::Board {
    fn from(board: &Board) -> Self {
        match board.has_pencil_marks() {
            true => Self {
                candidates: board.candidates_text(),
                ..Self::default()
            },
            false => Self {
                cells: String::from_utf8_lossy(&board.to_ascii()).into_owned(),
                ..Self::default()
            },
        }
    }
}

impl From<&Solution> for v1::Board {
    fn from(solution: &Solution) -> Self {
        Self {
            cells: solution.to_string(),
            ..Self::default()
        }
    }
}

impl From<Cell> for v1::Cell {
    fn from(cell: Cell) -> Self {
        Self {
            row: cell.row().into(),
            column: cell.column().into(),
        }
    }
}

impl From<Options> for v1::SolveOptions {
    fn from(options: Options) -> Self {
        let mode = match options.mode {
            Mode::CheckUnique => v1::Mode::CheckUnique,
            Mode::Any => v1::Mode::Any,
            Mode::Count => v1::Mode::Count,
        };
        // A default is sent as 0, which a server with a lower maximum accepts too.
        let unless = |limit, default| if limit == default { 0 } else { limit };
        Self {
            mode: mode.into(),
            count_limit: unless(options.count_limit, Options::DEFAULT_COUNT_LIMIT),
            work_limit: unless(options.work_limit, Options::DEFAULT_WORK_LIMIT),
        }
    }
}

impl From<Outcome> for v1::Outcome {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Unique => Self::Unique,
            Outcome::Multiple => Self::Multiple,
            Outcome::Solvable => Self::Solvable,
            Outcome::Unsolvable => Self::Unsolvable,
            Outcome::Conflict => Self::Conflict,
            Outcome::GaveUp => Self::GaveUp,
        }
    }
}
