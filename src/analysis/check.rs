//! Grading attempts at puzzles.
//!
//! An attempt that can be completed proves its puzzle sound. So a correct complete attempt needs
//! no search, a correct partial one needs one, and only a wrong one has its puzzle solved.

use super::grade::{Attempt, Grade, Verdict};
use super::job::{Analysis, AnalysisJob, Replies};
use super::searcher::Property::NoSolution;
use super::searcher::{GaveUp, Searcher, differences};
use crate::board::Cell;
use crate::engine::{Answer, Mode, Outcome, Solver, run_all, run_one};

impl Solver {
    /// Grades a complete or partial attempt. Any valid completion is accepted. `work_limit` is as
    /// in [`Options`](crate::engine::Options), for each search that this needs.
    ///
    /// ```
    /// use sudokud::analysis::{Attempt, Verdict};
    /// use sudokud::board::{Board, Cell, Digits};
    /// use sudokud::engine::{Options, Solver};
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let r1c3 = Cell::new(1, 3).unwrap();
    /// let attempt = Attempt::new(puzzle.parse()?, Board::EMPTY.with(r1c3, Digits::only(1)));
    /// let grade = Solver::new().check(&attempt, Options::DEFAULT_WORK_LIMIT);
    /// assert_eq!((grade.verdict, grade.cells), (Verdict::DeadEnd, vec![r1c3]));
    /// # Ok::<(), sudokud::board::ParseError>(())
    /// ```
    pub fn check(self, attempt: &Attempt, work_limit: u64) -> Grade {
        run_one(CheckJob::new(self), attempt.clone(), work_limit)
    }

    /// Grades any number of attempts on this thread, lazily and in order. It reads a few hundred
    /// ahead, and is several times faster for each than [`Solver::check`].
    pub fn check_all(
        self,
        attempts: impl IntoIterator<Item = Attempt>,
        work_limit: u64,
    ) -> impl Iterator<Item = Grade> {
        run_all(CheckJob::new(self), attempts, work_limit)
    }
}

pub(crate) type CheckJob = AnalysisJob<Check>;

pub(crate) enum Check {}

impl Analysis for Check {
    type Item = Attempt;
    type Options = u64;
    type Reply = Grade;

    const GROUP_SIZE: usize = 256;

    async fn analyse(
        searcher: &mut Searcher,
        attempts: &[Attempt],
        _: u64,
        replies: &Replies<Grade>,
    ) {
        replies.give(searcher.check(attempts).await);
    }
}

impl Searcher {
    pub(super) async fn check(&mut self, attempts: &[Attempt]) -> Vec<Grade> {
        let mut grades = Vec::with_capacity(attempts.len());
        let (mut unsure, mut boards) = (Vec::new(), Vec::new());
        for (
            index,
            Attempt {
                puzzle, entries, ..
            },
        ) in attempts.iter().enumerate()
        {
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
        let Attempt {
            puzzle, entries, ..
        } = attempt;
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
                let detail = match wrong.iter().all(|&cell| entries.digit(cell).is_some()) {
                    true => "these entries differ from the puzzle's only solution",
                    false => "the entries or pencil marks here rule out the puzzle's only solution",
                };
                (wrong, detail)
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
