//! Grading attempts at puzzles.
//!
//! An attempt that can be completed proves its puzzle sound. So a correct complete attempt needs
//! no search, a correct partial one needs one, and only a wrong one has its puzzle solved.

use super::grade::{Attempt, Grade, Verdict};
use super::job::{Analysis, Replies, analysis_job};
use super::searcher::Property::NoSolution;
use super::searcher::{GaveUp, Searcher, differences};
use crate::engine::{Answer, Job, Mode, Outcome, Solver, run_all, run_one};
use crate::puzzle::{Position, Puzzle};

impl Solver {
    /// Grades a complete or partial attempt. Any valid completion is accepted. `work_limit` is as
    /// in [`Options`](crate::engine::Options), for each search that this needs.
    ///
    /// ```
    /// use sudokud_core::analysis::{Attempt, Verdict};
    /// use sudokud_core::board::Board;
    /// use sudokud_core::engine::{Options, Solver};
    /// use sudokud_core::puzzle::{DigitSet, Position};
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let r1c3 = Position::new(1, 3).unwrap();
    /// let attempt = Attempt::new(puzzle.parse()?, Board::EMPTY.with(r1c3, DigitSet::only(1)));
    /// let grade = Solver::new().check(&attempt, Options::DEFAULT_WORK_LIMIT);
    /// assert_eq!(grade.verdict, Verdict::DeadEnd);
    /// assert_eq!(grade.cells, [r1c3]);
    /// # Ok::<(), sudokud_core::board::ParseError>(())
    /// ```
    pub fn check(self, attempt: impl Into<Attempt<Puzzle>>, work_limit: u64) -> Grade {
        run_one(CheckJob::new(self), attempt.into(), work_limit)
    }

    /// Grades any number of attempts on this thread, lazily and in order. It reads a few hundred
    /// ahead, and is several times faster for each than [`Solver::check`].
    pub fn check_all(
        self,
        attempts: impl IntoIterator<Item: Into<Attempt<Puzzle>>>,
        work_limit: u64,
    ) -> impl Iterator<Item = Grade> {
        run_all(
            CheckJob::new(self),
            attempts.into_iter().map(Into::into),
            work_limit,
        )
    }
}

analysis_job! {
    /// The job of [`Solver::check`].
    CheckJob: (Attempt<Puzzle>, u64) -> Grade, weight: Attempt::<Puzzle>::weight
}

impl Analysis for CheckJob {
    const GROUP_SIZE: usize = 256;

    async fn analyse(
        searcher: &mut Searcher,
        attempts: &[Attempt<Puzzle>],
        _: u64,
        replies: &Replies<Grade>,
    ) {
        replies.give(searcher.check(attempts).await);
    }
}

impl Searcher {
    pub(super) async fn check(&mut self, attempts: &[Attempt<Puzzle>]) -> Vec<Grade> {
        let mut grades = Vec::with_capacity(attempts.len());
        let (mut unsure, mut positions) = (Vec::new(), Vec::new());
        for (index, attempt) in attempts.iter().enumerate() {
            let position = attempt.puzzle.intersection(&attempt.entries);
            grades.push(Grade::plain(Verdict::Complete));
            if !position.is_full() || position.violation().is_some() {
                unsure.push(index);
                positions.push(position);
            }
        }

        let mut wrong = Vec::new();
        let answers = self.solve_each(Mode::Any, positions).await;
        for (index, answer) in unsure.into_iter().zip(answers) {
            match answer.outcome {
                Outcome::Solvable => grades[index] = Grade::plain(Verdict::OnTrack),
                Outcome::GaveUp => grades[index] = Grade::gave_up(self.limit()),
                _ => wrong.push(index),
            }
        }

        // Only a unique puzzle's solution is wanted, and an ambiguous one's first may be slow to find.
        let puzzles = Vec::from_iter(wrong.iter().map(|&it| attempts[it].puzzle.clone()));
        let mut answers = self.solve_each(Mode::Count, puzzles.clone()).await;
        let unique =
            Vec::from_iter((0..answers.len()).filter(|&it| answers[it].outcome == Outcome::Unique));
        let solved = self
            .solve_each(
                Mode::Any,
                Vec::from_iter(unique.iter().map(|&it| puzzles[it].clone())),
            )
            .await;
        for (index, solved) in unique.into_iter().zip(solved) {
            answers[index].solution = solved.solution;
        }
        for (index, answer) in wrong.into_iter().zip(answers) {
            let grade = self.find_fault(&attempts[index], &answer).await;
            grades[index] = grade.unwrap_or_else(|GaveUp| Grade::gave_up(self.limit()));
        }
        grades
    }

    /// Why an attempt cannot be completed, given the `answer` to its puzzle.
    async fn find_fault(
        &mut self,
        attempt: &Attempt<Puzzle>,
        answer: &Answer,
    ) -> Result<Grade, GaveUp> {
        let (puzzle, entries) = (&attempt.puzzle, &attempt.entries);
        if answer.solution_count == 0 {
            let (cells, detail) = match (answer.outcome, puzzle.violation()) {
                (Outcome::GaveUp, _) => return Err(GaveUp),
                (_, Some(it)) => (it.cells().to_vec(), format!("in the puzzle, {it}")),
                (_, None) => (Vec::new(), "the puzzle has no solution".into()),
            };
            return Ok(Grade::new(Verdict::PuzzleHasNoSolution, cells, detail));
        }

        let position = puzzle.intersection(entries);
        let is_changed = |&cell: &Position| position.candidates(cell).is_empty();
        let changed: Vec<Position> = puzzle.givens().filter(is_changed).collect();
        if let Some(first) = changed.first() {
            let detail = format!("the given at {first} was changed");
            return Ok(Grade::new(Verdict::GivenChanged, changed, detail));
        }
        if let Some(broken) = position.violation() {
            return Ok(Grade::new(
                Verdict::RuleBroken,
                broken.cells().to_vec(),
                broken.to_string(),
            ));
        }

        let (cells, detail) = match (answer.outcome, &answer.solution) {
            (Outcome::Unique, Some(solution)) => {
                let mut wrong = differences(&position, puzzle);
                wrong.retain(|&cell| (position.candidates(cell) & solution.only(cell)).is_empty());
                let detail = if wrong.iter().all(|&cell| entries.digit(cell).is_some()) {
                    "these entries differ from the puzzle's only solution"
                } else {
                    "the entries or pencil marks here rule out the puzzle's only solution"
                };
                (wrong, detail)
            }
            (Outcome::Multiple, _) => (
                self.minimal_cells(NoSolution, position, puzzle).await?,
                "no solution of the puzzle has all of these entries",
            ),
            _ => return Err(GaveUp),
        };
        Ok(Grade::new(Verdict::DeadEnd, cells, detail))
    }
}
