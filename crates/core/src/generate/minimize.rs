//! Taking from a puzzle every given that it can spare.

use super::random::Random;
use super::removal::Removal;
use super::symmetry::Symmetry;
use super::trials::Trials;
use crate::analysis::{Analysis, HasWorkLimit, Replies, Searcher, analysis_job};
use crate::engine::{Job, Limit, Mode, Outcome, Solver, run_all, run_one};
use crate::puzzle::{FullGrid, Position, Puzzle};

/// A puzzle without its spare givens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Minimized {
    /// As in the default mode; or [`Outcome::GaveUp`] if a limit was reached before the end.
    pub outcome: Outcome,
    /// Present for [`Outcome::Unique`]. It has the same rules.
    pub puzzle: Option<Puzzle>,
    /// Present for [`Outcome::GaveUp`] if the puzzle is known to be unique: the givens that were left
    /// by then. They have the same only solution, but may not be minimal.
    pub unfinished: Option<Puzzle>,
    /// Present for [`Outcome::GaveUp`].
    pub limit_reached: Option<Limit>,
}

/// The givens lack the symmetry that was to be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the givens lack the symmetry {symmetry}: {given} is given, and {}", lack(*.image))]
pub struct NotSymmetric {
    symmetry: Symmetry,
    given: Position,
    /// Its image that is blank, unless the board lacks one.
    image: Option<Position>,
}

fn lack(image: Option<Position>) -> String {
    image.map_or("the board lacks its image".into(), |it| {
        format!("{it} is not")
    })
}

impl Minimized {
    /// Why `original` gave no puzzle, for people to read. Empty if it gave one.
    pub fn detail(&self, original: &Puzzle) -> String {
        match (self.outcome, self.limit_reached) {
            (Outcome::Multiple, _) => {
                "only a puzzle with exactly one solution can be minimized".into()
            }
            (_, Some(limit)) if self.unfinished.is_some() => {
                format!("{limit} was reached; the puzzle is unique, but may not be minimal")
            }
            (outcome, limit) => Limit::detail(limit, outcome, original),
        }
    }

    /// `left` is what is left of a unique puzzle's givens, which is minimal unless it gave up.
    #[doc(hidden)]
    pub fn new(outcome: Outcome, left: Option<Puzzle>, limit: Limit) -> Self {
        let limit_reached = (outcome == Outcome::GaveUp).then_some(limit);
        let (puzzle, unfinished) = match limit_reached {
            None => (left, None),
            Some(_) => (None, left),
        };
        Self {
            outcome,
            puzzle,
            unfinished,
            limit_reached,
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
    /// use sudokud_core::board::Board;
    /// use sudokud_core::engine::{Options, Solver};
    /// use sudokud_core::generate::Symmetry;
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let minimized = Solver::new().minimize(puzzle.parse::<Board>()?, Symmetry::None, Options::DEFAULT_WORK_LIMIT)?;
    /// assert!(minimized.puzzle.unwrap().givens().count() < 30);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(
        self,
        puzzle: impl Into<Puzzle>,
        symmetry: Symmetry,
        work_limit: u64,
    ) -> Result<Minimized, NotSymmetric> {
        run_one(
            MinimizeJob::new(self),
            puzzle.into(),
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
        puzzles: impl IntoIterator<Item: Into<Puzzle>>,
        symmetry: Symmetry,
        work_limit: u64,
    ) -> impl Iterator<Item = Result<Minimized, NotSymmetric>> {
        run_all(
            MinimizeJob::new(self),
            puzzles.into_iter().map(Into::into),
            MinimizeOptions {
                symmetry,
                work_limit,
            },
        )
    }
}

/// The arguments of [`Solver::minimize`], for a [`MinimizeJob`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MinimizeOptions {
    /// The symmetry to keep.
    pub symmetry: Symmetry,
    /// As in [`Options`](crate::engine::Options), for each search.
    pub work_limit: u64,
}

impl HasWorkLimit for MinimizeOptions {
    fn work_limit(&self) -> u64 {
        self.work_limit
    }
}

analysis_job! {
    /// The job of [`Solver::minimize`].
    MinimizeJob: (Puzzle, MinimizeOptions) -> Result<Minimized, NotSymmetric>, weight: Puzzle::weight
}

impl Analysis for MinimizeJob {
    const GROUP_SIZE: usize = 128;

    async fn analyse(
        searcher: &mut Searcher,
        puzzles: &[Puzzle],
        options: MinimizeOptions,
        replies: &Replies<Self::Reply>,
    ) {
        let symmetry = options.symmetry;
        let orbits = scattered(symmetry.classic_orbits());
        let answers = searcher
            .solve_each(Mode::CheckUnique, puzzles.to_vec())
            .await;
        // The classic boards share the lanes, and the others then take their turns.
        let (mut outcomes, mut removals) = (Vec::new(), Vec::new());
        for (puzzle, answer) in puzzles.iter().zip(answers) {
            let outcome = asymmetry(puzzle, symmetry).map_or(Ok(answer.known_outcome()), Err);
            if let (Ok(Outcome::Unique), Some(board), Some(&solution)) = (
                outcome,
                puzzle.as_board(),
                answer.solution.as_ref().and_then(FullGrid::as_solution),
            ) {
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
        // Each removal knows whether it was finished.
        _ = searcher.inquire(&mut removals, options.work_limit).await;

        let mut removals = removals.into_iter();
        for (puzzle, outcome) in puzzles.iter().zip(outcomes) {
            if outcome != Ok(Outcome::Unique) {
                replies.give([outcome.map(|it| Minimized::new(it, None, searcher.limit()))]);
                continue;
            }
            let (is_finished, left) = match puzzle.as_board().and_then(|_| removals.next()) {
                Some(removal) => (removal.is_finished(), puzzle.with_board(removal.puzzle)),
                None => minimize_variant(searcher, puzzle.clone(), symmetry).await,
            };
            let outcome = if is_finished {
                Outcome::Unique
            } else {
                Outcome::GaveUp
            };
            replies.give([Ok(Minimized::new(outcome, Some(left), searcher.limit()))]);
        }
    }
}

/// Whether it was finished, and what is left of `puzzle`.
async fn minimize_variant(
    searcher: &mut Searcher,
    mut puzzle: Puzzle,
    symmetry: Symmetry,
) -> (bool, Puzzle) {
    let mut orbits = scattered(symmetry.orbits(puzzle.rules()));
    orbits.retain(|it| puzzle.is_given(it.cells()[0]));
    let mut trials = Trials::new(searcher, u64::MAX);
    let end = trials.remove_givens(&mut puzzle, &orbits, 0).await;
    (end.is_ok(), puzzle)
}

/// Always in the same order.
fn scattered<T>(mut orbits: Vec<T>) -> Vec<T> {
    let mut random = Random::START;
    random.shuffle(&mut orbits);
    orbits
}

/// The first given that lacks one of its images.
pub fn asymmetry(puzzle: &Puzzle, symmetry: Symmetry) -> Option<NotSymmetric> {
    if symmetry == Symmetry::None {
        return None;
    }
    puzzle.givens().find_map(|given| {
        let rules = puzzle.rules();
        let orbit = symmetry.orbit(given, rules);
        let fault = |image| NotSymmetric {
            symmetry,
            given,
            image,
        };
        let is_off = |&it: &Position| rules.index(it).is_none();
        if !symmetry.suits(rules.extent()) || orbit.cells().iter().any(is_off) {
            return Some(fault(None));
        }
        orbit
            .cells()
            .iter()
            .find(|&&it| !puzzle.is_given(it))
            .map(|&it| fault(Some(it)))
    })
}
