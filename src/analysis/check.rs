//! Grading attempts at puzzles.
//!
//! An attempt that can be completed proves its puzzle sound. So a correct complete attempt needs
//! no search, a correct partial one needs one, and only a wrong one has its puzzle solved.

use super::Property::NoSolution;
use super::{Asker, GaveUp, Inquiry, differences};
use crate::board::{Board, Cell};
use crate::engine::{Answer, Mode, Outcome, Solver};

/// A puzzle, and the entries that somebody made in it.
#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) puzzle: Board,
    pub(crate) entries: Board,
}

/// As `Verdict` in the schema, for attempts that are well formed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    PuzzleHasNoSolution,
    GivenChanged,
    RuleBroken,
    DeadEnd,
    OnTrack,
    Complete,
    GaveUp,
}

#[derive(Debug)]
pub(crate) struct Grade {
    pub(crate) verdict: Verdict,
    pub(crate) cells: Vec<Cell>,
    /// Never names a digit that is not on the puzzle or the attempt.
    pub(crate) detail: String,
}

impl Grade {
    fn new(verdict: Verdict, cells: Vec<Cell>, detail: impl Into<String>) -> Self {
        Self {
            verdict,
            cells,
            detail: detail.into(),
        }
    }

    fn plain(verdict: Verdict) -> Self {
        Self::new(verdict, Vec::new(), String::new())
    }

    fn gave_up() -> Self {
        Self::new(
            Verdict::GaveUp,
            Vec::new(),
            "the work limit was reached before a verdict",
        )
    }
}

/// Grades `attempts`, in order.
pub(crate) fn check(
    solver: Solver,
    attempts: Vec<Attempt>,
    work_limit: u64,
) -> Inquiry<Vec<Grade>> {
    Inquiry(Box::pin(async move {
        let mut asker = Asker::new(solver, work_limit);
        (asker.check(&attempts).await, asker.search.stats())
    }))
}

impl Asker {
    async fn check(&mut self, attempts: &[Attempt]) -> Vec<Grade> {
        let mut grades = Vec::with_capacity(attempts.len());
        let (mut unsure, mut boards) = (Vec::new(), Vec::new());
        for (index, Attempt { puzzle, entries }) in attempts.iter().enumerate() {
            let board = puzzle.intersection(entries);
            grades.push(Grade::plain(Verdict::Complete));
            if board.digits().contains(&0) || board.conflict().is_some() {
                unsure.push(index);
                boards.push(board);
            }
        }

        let mut wrong = Vec::new();
        let answers = self.solve_each(Mode::Any, boards).await;
        for (index, answer) in unsure.into_iter().zip(answers) {
            match answer.outcome {
                Outcome::Solvable => grades[index] = Grade::plain(Verdict::OnTrack),
                Outcome::GaveUp => grades[index] = Grade::gave_up(),
                _ => wrong.push(index),
            }
        }

        let puzzles = wrong.iter().map(|&index| attempts[index].puzzle.clone());
        let answers = self.solve_each(Mode::CheckUnique, puzzles.collect()).await;
        for (index, answer) in wrong.into_iter().zip(answers) {
            let grade = self.find_fault(&attempts[index], &answer).await;
            grades[index] = grade.unwrap_or_else(|GaveUp| Grade::gave_up());
        }
        grades
    }

    /// Why an attempt cannot be completed, given the `answer` to its puzzle.
    async fn find_fault(&mut self, attempt: &Attempt, answer: &Answer) -> Result<Grade, GaveUp> {
        let Attempt { puzzle, entries } = attempt;
        if answer.solution_count == 0 {
            return match (answer.outcome, puzzle.conflict()) {
                (Outcome::GaveUp, _) => Err(GaveUp),
                (_, Some(conflict)) => {
                    let detail = format!("in the puzzle, {conflict}");
                    Ok(Grade::new(
                        Verdict::PuzzleHasNoSolution,
                        conflict.cells().to_vec(),
                        detail,
                    ))
                }
                (_, None) => Ok(Grade::new(
                    Verdict::PuzzleHasNoSolution,
                    Vec::new(),
                    "the puzzle has no solution",
                )),
            };
        }

        let board = puzzle.intersection(entries);
        let is_changed = |&cell: &Cell| board.candidates(cell).is_empty();
        let changed: Vec<Cell> = puzzle.givens().filter(is_changed).collect();
        if let Some(first) = changed.first() {
            let detail = format!("the given at {first} was changed");
            return Ok(Grade::new(Verdict::GivenChanged, changed, detail));
        }
        if let Some(conflict) = board.conflict() {
            return Ok(Grade::new(
                Verdict::RuleBroken,
                conflict.cells().to_vec(),
                conflict.to_string(),
            ));
        }

        let (cells, detail) = match (answer.outcome, answer.solution) {
            (Outcome::Unique, Some(solution)) => {
                let mut wrong = differences(&board, puzzle);
                wrong.retain(|&cell| !board.candidates(cell).contains(solution.digit(cell)));
                (
                    wrong,
                    "these entries differ from the puzzle's only solution",
                )
            }
            (Outcome::Multiple, _) => (
                self.minimise(NoSolution, board, puzzle).await?,
                "no solution of the puzzle has all of these entries",
            ),
            _ => return Err(GaveUp),
        };
        Ok(Grade::new(Verdict::DeadEnd, cells, detail))
    }
}
