//! Grading attempts at puzzles.
//!
//! A correct complete attempt proves its puzzle sound, and needs no search. Any other has its puzzle's
//! solutions counted, since a score is by the only one.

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
        let mut grades = vec![Grade::plain(Verdict::Complete); attempts.len()];
        let (mut unfinished, mut open, mut positions) = (Vec::new(), Vec::new(), Vec::new());
        for (index, attempt) in attempts.iter().enumerate() {
            let position = attempt.puzzle.intersection(&attempt.entries);
            let is_legal = match position.as_board() {
                Some(board) => !board.has_clash(),
                None => position.violation().is_none(),
            };
            if is_legal && position.is_full() && !attempt.lacks_givens() {
                continue;
            }
            if is_legal {
                open.push(unfinished.len());
                positions.push(position);
            }
            unfinished.push(index);
        }

        // The outcome of completing each unfinished attempt, and a solution of its puzzle.
        let mut outcomes = vec![Outcome::Conflict; unfinished.len()];
        let mut solutions = vec![None; unfinished.len()];
        for (at, answer) in open
            .into_iter()
            .zip(self.solve_each(Mode::Any, positions).await)
        {
            (outcomes[at], solutions[at]) = (answer.outcome, answer.solution);
        }

        // Only a unique puzzle's solution is wanted, and an ambiguous one's first may be slow to find.
        let puzzle = |at: usize| attempts[unfinished[at]].puzzle.clone();
        let puzzles = Vec::from_iter((0..unfinished.len()).map(puzzle));
        let mut answers = self.solve_each(Mode::Count, puzzles).await;
        let is_unsolved =
            |&at: &usize| answers[at].outcome == Outcome::Unique && solutions[at].is_none();
        let unsolved = Vec::from_iter((0..unfinished.len()).filter(is_unsolved));
        let puzzles = Vec::from_iter(unsolved.iter().copied().map(puzzle));
        for (at, answer) in unsolved
            .into_iter()
            .zip(self.solve_each(Mode::Any, puzzles).await)
        {
            solutions[at] = answer.solution;
        }

        for (at, index) in unfinished.into_iter().enumerate() {
            let (attempt, answer) = (&attempts[index], &mut answers[at]);
            answer.solution = solutions[at]
                .take()
                .filter(|_| answer.outcome == Outcome::Unique);
            // Extra cells need not be entered.
            if outcomes[at] == Outcome::Solvable && attempt.fills_board() {
                continue;
            }
            let grade = match outcomes[at] {
                Outcome::Solvable => Ok(Grade::plain(Verdict::OnTrack)),
                Outcome::GaveUp => Err(GaveUp),
                _ => self.find_fault(attempt, answer).await,
            };
            grades[index] = Grade {
                score: answer.solution.as_ref().map(|it| attempt.score_against(it)),
                ..grade.unwrap_or_else(|GaveUp| Grade::gave_up(self.limit()))
            };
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

        let mut cells = differences(&position, puzzle);
        let detail = if let Some(solution) = &answer.solution {
            cells.retain(|&cell| (position.candidates(cell) & solution.only(cell)).is_empty());
            if cells.iter().all(|&cell| entries.digit(cell).is_some()) {
                "these entries differ from the puzzle's only solution"
            } else {
                "the entries or pencil marks here rule out the puzzle's only solution"
            }
        } else if answer.outcome == Outcome::Multiple
            && let Ok(fewest) = self.minimal_cells(NoSolution, position, puzzle).await
        {
            cells = fewest;
            "no solution of the puzzle has all of these entries"
        } else {
            "no solution of the puzzle has all of these entries; a limit was reached before they were narrowed down"
        };
        Ok(Grade::new(Verdict::DeadEnd, cells, detail))
    }
}
