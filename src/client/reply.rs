//! Checking what a server sends. Nothing in a reply is trusted to be well formed.

use crate::board::{Board, Solution};
use crate::engine::{Answer, Mode, Outcome};
use crate::proto::v1;

/// The most characters of a server's own text that are shown.
const MAX_TEXT: usize = 400;

/// What was wrong with a reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the server sent {0}")]
pub(crate) struct BadReply(pub(crate) &'static str);

/// A server's text as one short line that cannot steer a terminal.
pub(crate) fn text(text: &str) -> String {
    let harmless = |found: char| if found.is_control() { ' ' } else { found };
    text.chars().take(MAX_TEXT).map(harmless).collect()
}

pub(crate) fn outcome(outcome: v1::Outcome) -> Result<Outcome, BadReply> {
    match outcome {
        v1::Outcome::Unique => Ok(Outcome::Unique),
        v1::Outcome::Multiple => Ok(Outcome::Multiple),
        v1::Outcome::Solvable => Ok(Outcome::Solvable),
        v1::Outcome::Unsolvable => Ok(Outcome::Unsolvable),
        v1::Outcome::Conflict => Ok(Outcome::Conflict),
        v1::Outcome::GaveUp => Ok(Outcome::GaveUp),
        v1::Outcome::Malformed => Err(BadReply("'malformed' for a well-formed board")),
        v1::Outcome::Unspecified => Err(BadReply("an unknown outcome")),
    }
}

/// `grid`, if it is a solution of `board`.
pub(crate) fn solution(grid: &v1::Board, board: &Board) -> Result<Solution, BadReply> {
    let solution = Solution::from_ascii(grid.cells.as_bytes())
        .ok_or(BadReply("a grid that is not 81 digits"))?;
    let filled = Board::from(solution);
    match board.intersection(&filled) == filled && filled.conflict().is_none() {
        true => Ok(solution),
        false => Err(BadReply("a grid that does not solve its board")),
    }
}

pub(super) fn answer(
    result: &v1::SolveResponse,
    board: &Board,
    mode: Mode,
) -> Result<Answer, BadReply> {
    let outcome = outcome(result.outcome())?;
    let grid = |grid: &Option<v1::Board>, is_due: bool| match grid {
        _ if !is_due => Ok(None),
        Some(grid) => solution(grid, board).map(Some),
        None => Err(BadReply("a result without its solution")),
    };
    let has_other = outcome == Outcome::Multiple && mode == Mode::CheckUnique;
    Ok(Answer {
        outcome,
        solution: grid(&result.solution, outcome.is_solved() && mode != Mode::Count)?,
        other_solution: grid(&result.other_solution, has_other)?,
        solution_count: result.solution_count,
        count_is_exact: result.count_is_exact,
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::{Cell, Digits};

    const GRID: &str =
        "123456789456789123789123456214365897365897214897214365531642978642978531978531642";

    fn read(outcome: i32, cells: Option<&str>, board: &Board) -> Result<Answer, BadReply> {
        let solution = cells.map(|cells| v1::Board {
            cells: cells.into(),
            ..Default::default()
        });
        let result = v1::SolveResponse {
            outcome,
            solution,
            ..Default::default()
        };
        answer(&result, board, Mode::Any)
    }

    #[test]
    fn only_a_solution_of_the_board_is_accepted() {
        let solvable = v1::Outcome::Solvable.into();
        let accepted = read(solvable, Some(GRID), &Board::EMPTY).unwrap();
        assert_eq!(accepted.solution.unwrap().to_string(), GRID);

        let marked = Board::EMPTY.with(Cell::at(0), Digits::from_iter([1, 3]));
        assert!(read(solvable, Some(GRID), &marked).is_ok());

        let (blank, wide) = (GRID.replacen('1', "0", 1), GRID.replacen("12", "é", 1));
        for cells in ["", &GRID[1..], &blank, &wide, &"1".repeat(81)] {
            assert!(
                read(solvable, Some(cells), &Board::EMPTY).is_err(),
                "{cells}"
            );
        }
        assert!(read(solvable, None, &Board::EMPTY).is_err());
        for first_cell in [Digits::only(2), Digits::from_iter([2, 3])] {
            let other_board = Board::EMPTY.with(Cell::at(0), first_cell);
            assert!(read(solvable, Some(GRID), &other_board).is_err());
        }
    }

    #[test]
    fn unknown_outcomes_are_refused() {
        for outcome in [-1, 0, v1::Outcome::Malformed.into(), 99] {
            assert!(read(outcome, Some(GRID), &Board::EMPTY).is_err());
        }
    }

    #[test]
    fn text_is_one_short_line() {
        assert_eq!(text("a\n\x1b[2Jb"), "a  [2Jb");
        assert_eq!(text(&"é".repeat(9_999)).chars().count(), MAX_TEXT);
    }
}
