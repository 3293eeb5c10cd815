//! The grid that a text gives as its final answer, such as a language model's whole reply.
//!
//! | Step | File | Does |
//! |---|---|---|
//! | 1 | `marks` | Drops the reasoning, and keeps only the last marked answer if there is one |
//! | 2 | `tokens` | Splits what is left into cells, words and line ends |
//! | 3 | `rows`, `blocks` | Joins the rows that belong together, and keeps the last such block that is no remark |
//! | 4 | `cells` | Reads that block as a grid, or says why it is none |
//!
//! Each step is one pass. None of them knows the solution or the rules. On a board that is not
//! square, what step 1 leaves must be the cells alone.

mod blocks;
mod cells;
mod error;
mod label;
mod marks;
mod remarks;
mod rows;
#[cfg(test)]
mod tests;
mod tokens;

pub use error::NoGrid;
pub use marks::{has_marked_answer, has_reasoning};

use self::error::Cause;
use crate::board::Board;
use crate::puzzle::{DigitSet, Puzzle};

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
    if !puzzle.rules().is_square() {
        let cells = marked
            .unwrap_or(&visible)
            .trim_matches(|it: char| it.is_whitespace() || it == '`');
        let entries =
            Puzzle::from_text(puzzle.rules().clone(), cells, "").map_err(Cause::NoBareCells);
        return entries
            .and_then(|it| (!cells.is_empty()).then_some(it).ok_or(Cause::Missing))
            .map_err(NoGrid);
    }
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
