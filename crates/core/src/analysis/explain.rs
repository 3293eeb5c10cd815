//! Why a board has no solution, why it has several, or what it could do without.
//!
//! Every list is defined by outcomes and row-major order alone, never by which solution a search
//! met first. So an explanation is the same on every backend and release.

use super::job::{Analysis, Replies, analysis_job};
use super::searcher::Property::NoSolution;
use super::searcher::{GaveUp, Searcher};
use crate::engine::{Job, Mode, Outcome, Solver, run_all, run_one};
use crate::puzzle::{DigitSet, Position, Puzzle};

/// Why a board has its outcome. Every list is in row-major order, and is empty for the outcomes
/// that it does not name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    /// As in the default mode; or [`Outcome::GaveUp`] if any search reached the work limit.
    pub outcome: Outcome,
    /// For a board with no solution: givens that cannot all hold. Without any one, they can.
    pub contradiction: Vec<Position>,
    /// For a variant with no solution: the indices of the constraints that are part of that
    /// contradiction. Each is needed too, and either list may be empty.
    pub contradicting_constraints: Vec<usize>,
    /// For a board with no solution: the likely typos. Each is a given without which there is a
    /// solution, with the digits that would leave exactly one if they stood there instead.
    pub corrections: Vec<(Position, DigitSet)>,
    /// For a board with several solutions: the open cells that are the same in all of them.
    pub forced: Vec<(Position, u8)>,
    /// For a board with several solutions: for each cell, the digits that it holds in some solution.
    pub true_candidates: Vec<DigitSet>,
    /// For a board with several solutions: givens to add that leave only the first. Each is needed.
    pub suggested_givens: Vec<(Position, u8)>,
    /// For a unique board: the givens that could each be removed, and leave it unique.
    pub redundant_givens: Vec<Position>,
}

impl Explanation {
    fn bare(outcome: Outcome) -> Self {
        Self {
            outcome,
            contradiction: Vec::new(),
            contradicting_constraints: Vec::new(),
            corrections: Vec::new(),
            true_candidates: Vec::new(),
            forced: Vec::new(),
            suggested_givens: Vec::new(),
            redundant_givens: Vec::new(),
        }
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
        run_one(ExplainJob::new(self), puzzle.into(), work_limit)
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
            work_limit,
        )
    }
}

analysis_job! {
    /// The job of [`Solver::explain`].
    ExplainJob: (Puzzle, u64) -> Explanation, weight: Puzzle::weight
}

impl Analysis for ExplainJob {
    /// The searches of one explanation fill the lanes.
    const GROUP_SIZE: usize = 1;

    async fn analyse(
        searcher: &mut Searcher,
        puzzles: &[Puzzle],
        _: u64,
        replies: &Replies<Explanation>,
    ) {
        for puzzle in puzzles {
            let explanation = searcher.explain(puzzle).await;
            replies.give([explanation.unwrap_or(Explanation::bare(Outcome::GaveUp))]);
        }
    }
}

impl Searcher {
    async fn explain(&mut self, puzzle: &Puzzle) -> Result<Explanation, GaveUp> {
        let answer = self.solve(Mode::CheckUnique, puzzle.clone()).await?;
        let mut found = Explanation::bare(answer.outcome);
        match (answer.solution, answer.other_solution) {
            (None, _) => {
                (found.contradiction, found.contradicting_constraints) =
                    self.contradiction(puzzle).await?;
                found.corrections = self.corrections(puzzle, &found.contradiction).await?;
            }
            (Some(first), Some(other)) => {
                found.true_candidates = self.true_candidates(puzzle, [&first, &other]).await?;
                let cells = puzzle.rules().positions().zip(&found.true_candidates);
                let (forced, varying): (Vec<_>, Vec<_>) = cells
                    .filter(|&(cell, _)| puzzle.digit(cell).is_none())
                    .partition(|(_, digits)| digits.len() == 1);
                let varying = Vec::from_iter(varying.into_iter().map(|(cell, _)| cell));
                let suggested = self.suggested_givens(puzzle, &first, &varying).await?;
                let placed = |cell| Some((cell, first.digit(cell)?));
                found.forced = forced
                    .into_iter()
                    .filter_map(|(cell, _)| placed(cell))
                    .collect();
                found.suggested_givens = suggested.into_iter().filter_map(placed).collect();
            }
            (Some(_), None) => found.redundant_givens = self.redundant_givens(puzzle).await?,
        }
        Ok(found)
    }

    /// A given is redundant if no solution of the other givens goes against it.
    async fn redundant_givens(&mut self, puzzle: &Puzzle) -> Result<Vec<Position>, GaveUp> {
        let givens: Vec<Position> = puzzle.givens().collect();
        let against = |cell| puzzle.with(cell, puzzle.rules().digits() - puzzle.candidates(cell));
        self.filter(NoSolution, &givens, against).await
    }
}
