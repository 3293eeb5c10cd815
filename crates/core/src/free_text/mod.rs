//! The grid that a text gives as its final answer, such as a language model's whole reply.
//!
//! | Step | File | Does |
//! |---|---|---|
//! | 1 | `marks` | Drops the reasoning, and keeps only the last marked answer if there is one |
//! | 2 | `tokens` | Splits what is left into cells, words and line ends |
//! | 3 | `rows`, `blocks` | Joins the rows that belong together, and keeps the last such block that is no remark |
//! | 4 | `cells` | Reads that block as a grid, or says why it is none |
//!
//! Each step is one pass. None of them knows the solution or the rules.

mod blocks;
mod cells;
mod label;
mod marks;
mod remarks;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

pub use marks::{has_marked_answer, has_reasoning};

use crate::board::Board;
use crate::puzzle::{DigitSet, Position, Puzzle};

/// Why the final answer of a text is no grid of its puzzle's size. It displays the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error(transparent)]
pub struct NoGrid(Cause);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Cause {
    #[error("the text has no grid")]
    Missing,
    #[error("the text has no grid outside its reasoning")]
    OnlyReasoning,
    #[error("the text ends with an answer that is no grid, after a draft")]
    NoFinalGrid,
    #[error("the final answer has more than {} cells", cells::MAX_CELLS - 1)]
    TooManyCells,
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
        let expected = entries.rules().cell_count();
        let last = Position::at(expected - 1, entries.size());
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

/// The final answer of `text`, with the rules of `puzzle`.
pub(crate) fn final_grid(puzzle: &Puzzle, text: &str) -> Result<Puzzle, NoGrid> {
    // A board that stands alone is no sentence, so its last dot is a blank.
    if puzzle.as_board().is_some()
        && let Some(board) = Board::from_bare_cells(text.trim_ascii().as_bytes())
    {
        let entries = puzzle.with_board(board);
        if !text.trim_ascii().ends_with('.') || NoGrid::unless_whole(puzzle, &entries).is_ok() {
            return Ok(entries);
        }
    }
    let text = &marks::with_usual_tags(text);
    let visible = marks::without_reasoning(text);
    let marked = marks::last_marked(&visible);
    let digits =
        rows::last_block(marked.unwrap_or(&visible), puzzle).unwrap_or(Err(match marked {
            Some(_) => Cause::EmptyMark,
            None if visible.len() < text.len() => Cause::OnlyReasoning,
            None => Cause::Missing,
        }));
    let blank = puzzle.rules().digits();
    let set = |digit| {
        if digit == 0 {
            blank
        } else {
            DigitSet::only(digit)
        }
    };
    let sets = digits.map_err(NoGrid)?.into_iter().map(|it| set(it).bits());
    Ok(puzzle.with_sets(sets.collect()))
}
