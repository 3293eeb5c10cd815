//! Why a text has no answer.

use crate::puzzle::{InvalidPuzzle, Position, Puzzle};

/// Why the final answer of a text is no grid of its puzzle's size. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NoGrid(pub(super) Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Cause {
    #[error("the text has no grid")]
    Missing,
    #[error("the text has no grid outside its reasoning")]
    OnlyReasoning,
    #[error("the text ends with an answer that is no grid, after a draft")]
    NoFinalGrid,
    #[error("the final answer has thousands of cells")]
    TooManyCells,
    #[error("on a board that is not square, the final answer must be the cells alone: {}", .0.cause())]
    NoBareCells(InvalidPuzzle),
    #[error("the marked answer has no grid")]
    EmptyMark,
    #[error("expected {expected} cells in the final answer, found {found}")]
    CellCount { expected: usize, found: usize },
    #[error("expected {size} cells in row {row} of the final answer, found {found}")]
    RowWidth {
        size: usize,
        row: usize,
        found: usize,
    },
    #[error("the final answer has {number} at {at}, and the highest digit is {size}")]
    HighDigit {
        number: u8,
        at: Position,
        size: usize,
    },
}

impl NoGrid {
    /// Refuses `entries` whose one blank is the last cell, where `puzzle` has a given. That is an
    /// answer with a digit too few, and a full stop.
    #[doc(hidden)]
    pub fn unless_whole(puzzle: &Puzzle, entries: &Puzzle) -> Result<(), Self> {
        let expected = entries.rules().board_cell_count();
        let last = entries.rules().position(expected - 1);
        let is_short = entries.digit(last).is_none()
            && puzzle.digit(last).is_some()
            && entries.givens().filter(|&it| it != last).count() == expected - 1
            && !entries.has_pencil_marks();
        let found = expected - 1;
        (!is_short)
            .then_some(())
            .ok_or(Self(Cause::CellCount { expected, found }))
    }
}
