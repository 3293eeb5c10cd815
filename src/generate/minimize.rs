//! Taking from a puzzle every given that it can spare.

use super::random::Random;
use super::removal::Removal;
use super::symmetry::Symmetry;
use crate::analysis::{Analysis, AnalysisJob, Limited, Replies, Searcher};
use crate::board::{Board, Cell};
use crate::engine::{Mode, Outcome, Solver, run_all, run_one};

/// A puzzle without its spare givens.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Minimized {
    /// As in the default mode; or [`Outcome::GaveUp`] if any search reached the work limit.
    pub outcome: Outcome,
    /// Present for [`Outcome::Unique`].
    pub puzzle: Option<Board>,
}

/// The givens lack the symmetry that was to be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the givens lack the symmetry {symmetry}: {given} is given, and {blank} is not")]
pub struct NotSymmetric {
    symmetry: Symmetry,
    given: Cell,
    blank: Cell,
}

impl Minimized {
    /// Why `board` gave no puzzle, for people to read. Empty if it gave one.
    pub(crate) fn detail(&self, board: &Board) -> String {
        match self.outcome {
            Outcome::Multiple => "only a puzzle with exactly one solution can be minimized".into(),
            outcome => outcome.detail(board),
        }
    }
}

impl Solver {
    /// Removes givens until no more can go without losing the only solution, or the `symmetry`.
    /// They are tried in a fixed, scattered order, so the result is the same everywhere, though
    /// another order might leave fewer. `work_limit` is as in [`Options`](crate::engine::Options),
    /// for each search.
    ///
    /// ```
    /// use sudokud::engine::{Options, Solver};
    /// use sudokud::generate::Symmetry;
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let minimized = Solver::new().minimize(&puzzle.parse()?, Symmetry::None, Options::DEFAULT_WORK_LIMIT)?;
    /// assert!(minimized.puzzle.unwrap().givens().count() < 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(
        self,
        board: &Board,
        symmetry: Symmetry,
        work_limit: u64,
    ) -> Result<Minimized, NotSymmetric> {
        run_one(
            MinimizeJob::new(self),
            board.clone(),
            MinimizeOptions {
                symmetry,
                work_limit,
            },
        )
    }

    /// Minimizes any number of boards on this thread, lazily and in order. It reads a few hundred
    /// ahead, and is several times faster for each than [`Solver::minimize`].
    pub fn minimize_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        symmetry: Symmetry,
        work_limit: u64,
    ) -> impl Iterator<Item = Result<Minimized, NotSymmetric>> {
        run_all(
            MinimizeJob::new(self),
            boards,
            MinimizeOptions {
                symmetry,
                work_limit,
            },
        )
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct MinimizeOptions {
    pub(crate) symmetry: Symmetry,
    pub(crate) work_limit: u64,
}

impl Limited for MinimizeOptions {
    fn work_limit(&self) -> u64 {
        self.work_limit
    }
}

pub(crate) type MinimizeJob = AnalysisJob<Minimize>;

pub(crate) enum Minimize {}

impl Analysis for Minimize {
    type Item = Board;
    type Options = MinimizeOptions;
    type Reply = Result<Minimized, NotSymmetric>;

    const GROUP_SIZE: usize = 128;

    async fn analyse(
        searcher: &mut Searcher,
        boards: &[Board],
        options: MinimizeOptions,
        replies: &Replies<Self::Reply>,
    ) {
        let mut orbits = options.symmetry.orbits();
        let mut random = Random::START;
        random.shuffle(&mut orbits);

        let (mut outcomes, mut removals) = (Vec::new(), Vec::new());
        let answers = searcher
            .solve_each(Mode::CheckUnique, boards.to_vec())
            .await;
        for (board, answer) in boards.iter().zip(answers) {
            let outcome = asymmetry(board, options.symmetry).map_or(Ok(answer.outcome), Err);
            if let (Ok(Outcome::Unique), Some(solution)) = (outcome, answer.solution) {
                let given = orbits.iter().filter(|it| board.is_given(it.cells()[0]));
                removals.push(Removal::new(
                    board.clone(),
                    solution,
                    given.copied().collect(),
                    0,
                ));
            }
            outcomes.push(outcome);
        }
        searcher.inquire(&mut removals, options.work_limit).await;

        let mut removals = removals.into_iter();
        let mut reply = |outcome| match (outcome == Outcome::Unique)
            .then(|| removals.next())
            .flatten()
        {
            Some(removal) if removal.has_given_up => Minimized {
                outcome: Outcome::GaveUp,
                puzzle: None,
            },
            removal => Minimized {
                outcome,
                puzzle: removal.map(|it| it.puzzle),
            },
        };
        replies.give(outcomes.into_iter().map(|outcome| outcome.map(&mut reply)));
    }
}

/// The first given that lacks one of its images.
pub(crate) fn asymmetry(board: &Board, symmetry: Symmetry) -> Option<NotSymmetric> {
    if symmetry == Symmetry::None {
        return None;
    }
    board.givens().find_map(|given| {
        let blank = *symmetry
            .orbit(given)
            .cells()
            .iter()
            .find(|&&it| !board.is_given(it))?;
        Some(NotSymmetric {
            symmetry,
            given,
            blank,
        })
    })
}
