//! Why a board has no solution, why it has several, or what it could do without.
//!
//! Every list is defined by outcomes and row-major order alone, never by which solution a search
//! met first. So a whole explanation is the same on every backend and release.
//!
//! Each part stops at its first search that gives up, and keeps what it has proved.

use super::constraint_corrections::ConstraintCorrection;
use super::job::{Analysis, HasWorkLimit, Replies, analysis_job};
use super::searcher::Property::NoSolution;
use super::searcher::{GaveUp, Searcher};
use crate::engine::{Answer, Job, Limit, Mode, Outcome, Solver, run_all, run_one};
use crate::puzzle::{DigitSet, Position, Puzzle};

/// Of more constraints than this, only those of the contradiction are tried as typos. Every typo is
/// among them, but they take longer to find than a few hundred searches do.
const MAX_SUSPECTS: usize = 300;

/// Why a board has its outcome. Every list is in row-major order, and is empty for the outcomes
/// that it does not name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// As in the default mode; or [`Outcome::GaveUp`] if a limit was reached before that was known.
    pub outcome: Outcome,
    /// For a board with no solution: givens that cannot all hold. Without any one, they can.
    pub contradiction: Vec<Position>,
    /// For a variant with no solution: the indices of the constraints that are part of that
    /// contradiction. Each is needed too, and either list may be empty.
    pub contradicting_constraints: Vec<usize>,
    /// For a board with no solution: the likely typos. Each is a given without which there is a
    /// solution, with the digits that would leave exactly one if they stood there instead.
    pub corrections: Vec<(Position, DigitSet)>,
    /// For a variant with no solution: the likely typos among its constraints, in their order.
    pub constraint_corrections: Vec<ConstraintCorrection>,
    /// For a board with several solutions: the open cells that are the same in all of them.
    pub forced: Vec<(Position, u8)>,
    /// For a board with several solutions: for each cell, the digits that it holds in some solution.
    pub true_candidates: Vec<DigitSet>,
    /// For a board with several solutions: givens to add that leave only the first. Each is needed.
    pub suggested_givens: Vec<(Position, u8)>,
    /// For a unique board: the givens that could each be removed, and leave it unique.
    pub redundant_givens: Vec<Position>,
    /// A limit was reached after the outcome was known. The outcome is right, and the contradiction
    /// is one, though it may not be minimal. `true_candidates` and `suggested_givens` are whole or
    /// empty. The other lists may lack entries.
    pub is_partial: bool,
    /// Present if it is partial, or the outcome is [`Outcome::GaveUp`].
    pub limit_reached: Option<Limit>,
}

impl Explanation {
    fn bare(outcome: Outcome) -> Self {
        Self {
            outcome,
            contradiction: Vec::new(),
            contradicting_constraints: Vec::new(),
            corrections: Vec::new(),
            constraint_corrections: Vec::new(),
            true_candidates: Vec::new(),
            forced: Vec::new(),
            suggested_givens: Vec::new(),
            redundant_givens: Vec::new(),
            is_partial: false,
            limit_reached: None,
        }
    }

    /// Any conflict in `puzzle`, and any limit that was reached, for people to read.
    pub fn detail(&self, puzzle: &Puzzle) -> String {
        let Some(limit) = self.limit_reached.filter(|_| self.is_partial) else {
            return Limit::detail(self.limit_reached, self.outcome, puzzle);
        };
        let conflict = self.outcome.detail(puzzle);
        let separator = if conflict.is_empty() { "" } else { "; " };
        format!("{conflict}{separator}{limit} was reached, so the explanation is partial")
    }

    /// The true candidates of `puzzle` in the text form of its pencil marks. Empty if there are none.
    pub fn true_candidates_text(&self, puzzle: &Puzzle) -> String {
        if self.true_candidates.is_empty() {
            return String::new();
        }
        puzzle
            .with_sets(self.true_candidates.iter().map(|it| it.0).collect())
            .candidates_text()
    }
}

impl Solver {
    /// Says why a board or any other puzzle has no solution, why it has several, or which givens it
    /// could do without. `work_limit` is as in [`Options`](crate::engine::Options), for each search.
    ///
    /// ```
    /// use sudokud_core::board::Board;
    /// use sudokud_core::engine::{Options, Outcome, Solver};
    /// use sudokud_core::puzzle::{DigitSet, Position};
    ///
    /// let typo = "531.7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let explanation = Solver::new().explain(typo.parse::<Board>()?, Options::DEFAULT_WORK_LIMIT);
    /// assert_eq!(explanation.outcome, Outcome::Unsolvable);
    /// // The 1 at r1c3 should be a 4.
    /// assert_eq!(explanation.corrections, [(Position::new(1, 3).unwrap(), DigitSet::only(4))]);
    /// # Ok::<(), sudokud_core::board::ParseError>(())
    /// ```
    pub fn explain(self, puzzle: impl Into<Puzzle>, work_limit: u64) -> Explanation {
        run_one(ExplainJob::new(self), puzzle.into(), work_limit.into())
    }

    /// As [`Solver::explain`], but it finds only the outcome and [`Explanation::true_candidates`].
    pub fn true_candidates(self, puzzle: impl Into<Puzzle>, work_limit: u64) -> Explanation {
        let options = ExplainOptions {
            work_limit,
            true_candidates_only: true,
        };
        run_one(ExplainJob::new(self), puzzle.into(), options)
    }

    /// Explains any number of boards on this thread, lazily and in order. It reads a few hundred
    /// ahead.
    pub fn explain_all(
        self,
        puzzles: impl IntoIterator<Item: Into<Puzzle>>,
        work_limit: u64,
    ) -> impl Iterator<Item = Explanation> {
        run_all(
            ExplainJob::new(self),
            puzzles.into_iter().map(Into::into),
            work_limit.into(),
        )
    }
}

/// The options of [`ExplainJob`]. A work limit converts into those of a whole explanation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ExplainOptions {
    /// As in [`Options`](crate::engine::Options), for each search.
    pub work_limit: u64,
    /// Find only the outcome and the true candidates.
    pub true_candidates_only: bool,
}

impl From<u64> for ExplainOptions {
    fn from(work_limit: u64) -> Self {
        Self {
            work_limit,
            true_candidates_only: false,
        }
    }
}

impl HasWorkLimit for ExplainOptions {
    fn work_limit(&self) -> u64 {
        self.work_limit
    }
}

analysis_job! {
    /// The job of [`Solver::explain`].
    ExplainJob: (Puzzle, ExplainOptions) -> Explanation, weight: Puzzle::weight
}

impl Analysis for ExplainJob {
    /// The searches of one explanation fill the lanes.
    const GROUP_SIZE: usize = 1;

    async fn analyse(
        searcher: &mut Searcher,
        puzzles: &[Puzzle],
        options: ExplainOptions,
        replies: &Replies<Explanation>,
    ) {
        for puzzle in puzzles {
            replies.give([searcher.explain(puzzle, options.true_candidates_only).await]);
        }
    }
}

impl Searcher {
    async fn explain(&mut self, puzzle: &Puzzle, is_brief: bool) -> Explanation {
        if puzzle.as_board().is_none() {
            self.share_solutions();
        }
        let mode = if is_brief {
            Mode::Count
        } else {
            Mode::CheckUnique
        };
        let answers = self.solve_each(mode, [puzzle.clone()]).await;
        let mut found = Explanation::bare(answers[0].known_outcome());
        let end = match found.outcome {
            Outcome::Multiple if is_brief => {
                let candidates = self.true_candidates(puzzle, std::iter::empty()).await;
                candidates
                    .map(|it| found.true_candidates = it)
                    .or(Err(GaveUp))
            }
            Outcome::Unsolvable | Outcome::Conflict | Outcome::Unique if is_brief => Ok(()),
            Outcome::Unsolvable | Outcome::Conflict => self.explain_none(puzzle, &mut found).await,
            Outcome::Multiple => self.explain_several(puzzle, &answers[0], &mut found).await,
            Outcome::Unique => self.explain_one(puzzle, &mut found).await,
            _ => Err(GaveUp),
        };
        found.limit_reached = end.err().map(|GaveUp| self.limit());
        found.is_partial = found.limit_reached.is_some() && found.outcome != Outcome::GaveUp;
        found
    }

    /// The corrections come first: their searches keep every rule, so they are seldom the slow ones.
    async fn explain_none(
        &mut self,
        puzzle: &Puzzle,
        found: &mut Explanation,
    ) -> Result<(), GaveUp> {
        let mut end = self.find_corrections(puzzle, &mut found.corrections).await;
        let (count, corrections) = (
            puzzle.rules().constraints().len(),
            &mut found.constraint_corrections,
        );
        if count <= MAX_SUSPECTS {
            end = end.and(
                self.correct_constraints(puzzle, 0..count, corrections)
                    .await,
            );
        }
        let contradiction = self.contradiction(puzzle).await;
        if count > MAX_SUSPECTS {
            let suspects = contradiction.constraints.clone();
            end = end.and(
                self.correct_constraints(puzzle, suspects, corrections)
                    .await,
            );
        }
        found.contradiction = contradiction.givens;
        found.contradicting_constraints = contradiction.constraints;
        contradiction.is_minimal.then_some(end).ok_or(GaveUp)?
    }

    /// `answer` lacks its grids if it gave up on finding which solution is the first.
    async fn explain_several(
        &mut self,
        puzzle: &Puzzle,
        answer: &Answer,
        found: &mut Explanation,
    ) -> Result<(), GaveUp> {
        let known = answer.solution.iter().chain(&answer.other_solution);
        let candidates = self.true_candidates(puzzle, known).await;
        let (Ok(possible) | Err(possible)) = &candidates;
        let mut varying = Vec::new();
        for (cell, digits) in puzzle.rules().positions().zip(possible) {
            match digits.iter().next() {
                _ if puzzle.digit(cell).is_some() => {}
                Some(digit) if digits.len() == 1 => found.forced.push((cell, digit)),
                _ => varying.push(cell),
            }
        }
        found.true_candidates = candidates.or(Err(GaveUp))?;
        let first = answer.solution.as_ref().ok_or(GaveUp)?;
        let suggested = self.suggested_givens(puzzle, first, &varying).await?;
        let placed = |cell| Some((cell, first.digit(cell)?));
        found.suggested_givens = suggested.into_iter().filter_map(placed).collect();
        Ok(())
    }

    /// A given is redundant if no solution of the other givens goes against it.
    async fn explain_one(
        &mut self,
        puzzle: &Puzzle,
        found: &mut Explanation,
    ) -> Result<(), GaveUp> {
        let givens: Vec<Position> = puzzle.givens().collect();
        let against = |cell| puzzle.with(cell, puzzle.rules().digits() - puzzle.candidates(cell));
        let redundant = self.filter(NoSolution, &givens, against).await;
        let end = redundant.as_ref().map(drop).or(Err(GaveUp));
        found.redundant_givens = redundant.unwrap_or_else(|known| known);
        end
    }
}
