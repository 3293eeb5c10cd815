//! How hard a puzzle is for a person.

use super::job::{Analysis, Replies, analysis_job};
use super::searcher::Searcher;
use crate::board::Board;
use crate::engine::{Job, Limit, Mode, Outcome, Solver, run_all, run_one};
use crate::logic::{self, BEYOND_THE_SCALE, Rating, Scale};
use crate::pause::pause;
use crate::puzzle::Puzzle;
use crate::variant_logic;

/// A board's rating, if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    /// As in the default mode; or [`Outcome::GaveUp`] if a limit was reached.
    pub outcome: Outcome,
    /// Present if the board is known to have exactly one solution. With [`Outcome::GaveUp`] it is
    /// a lower bound.
    pub rating: Option<Rating>,
    /// Present for [`Outcome::GaveUp`].
    pub limit_reached: Option<Limit>,
}

impl Rated {
    /// Why `puzzle` has no exact rating, for people to read. Empty if it has one.
    pub fn detail(&self, puzzle: impl Into<Puzzle>) -> String {
        match (self.outcome, self.limit_reached, self.rating) {
            (_, Some(limit), Some(Rating { value, .. })) => {
                format!("{limit} was reached; the rating is at least {value:.1}")
            }
            (_, _, Some(it)) if it.scale == Scale::General && it.tenths() == BEYOND_THE_SCALE => {
                "the techniques cannot finish it".into()
            }
            (Outcome::Multiple, ..) => {
                "only a puzzle with exactly one solution has a rating".into()
            }
            (outcome, limit, _) => Limit::detail(limit, outcome, puzzle),
        }
    }
}

impl Solver {
    /// Rates a puzzle as Sudoku Explainer 1.2.1 does. A unit of `work_limit` is a few microseconds
    /// of reasoning, and the default, for 0, covers every puzzle below 10.0.
    ///
    /// ```
    /// use sudokud_core::analysis::{Level, Technique};
    /// use sudokud_core::engine::{Options, Solver};
    ///
    /// let puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let rated = Solver::new().rate(&puzzle.parse()?, Options::DEFAULT_WORK_LIMIT);
    /// let rating = rated.rating.unwrap();
    /// assert_eq!((rating.value, rating.level()), (1.2, Level::Easy));
    /// assert_eq!(rating.hardest, Some(Technique::HiddenSingle));
    /// # Ok::<(), sudokud_core::board::ParseError>(())
    /// ```
    pub fn rate(self, board: &Board, work_limit: u64) -> Rated {
        run_one(RateJob::new(self), board.into(), work_limit)
    }

    /// As [`Solver::rate`], for any size and rules. Unless it is classic, the scale is
    /// [`Scale::General`].
    ///
    /// ```
    /// use sudokud_core::analysis::{Level, Scale};
    /// use sudokud_core::engine::{Options, Solver};
    /// use sudokud_core::puzzle::{Puzzle, Rules};
    ///
    /// let puzzle = Puzzle::from_text(Rules::new(4)?, "12.4 .4.. 2... ...1", "")?;
    /// let rating = Solver::new().rate_puzzle(&puzzle, Options::DEFAULT_WORK_LIMIT).rating.unwrap();
    /// assert_eq!((rating.scale, rating.level()), (Scale::General, Level::Easy));
    /// # Ok::<(), sudokud_core::puzzle::InvalidPuzzle>(())
    /// ```
    pub fn rate_puzzle(self, puzzle: &Puzzle, work_limit: u64) -> Rated {
        run_one(RateJob::new(self), puzzle.clone(), work_limit)
    }

    /// Rates any number of boards on this thread, lazily and in order. It reads a few hundred
    /// ahead.
    pub fn rate_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        work_limit: u64,
    ) -> impl Iterator<Item = Rated> {
        self.rate_puzzles(boards.into_iter().map(Puzzle::from), work_limit)
    }

    /// As [`Solver::rate_all`], for any sizes and rules.
    pub fn rate_puzzles(
        self,
        puzzles: impl IntoIterator<Item = Puzzle>,
        work_limit: u64,
    ) -> impl Iterator<Item = Rated> {
        run_all(RateJob::new(self), puzzles, work_limit)
    }
}

analysis_job! {
    /// The job of [`Solver::rate_puzzle`].
    RateJob: (Puzzle, u64) -> Rated, weight: Puzzle::weight
}

impl Analysis for RateJob {
    /// Enough to fill the lanes while uniqueness is checked.
    const GROUP_SIZE: usize = 64;

    async fn analyse(
        searcher: &mut Searcher,
        puzzles: &[Puzzle],
        _: u64,
        replies: &Replies<Rated>,
    ) {
        let answers = searcher
            .solve_each(Mode::Count, puzzles.iter().cloned())
            .await;
        for (puzzle, answer) in puzzles.iter().zip(answers) {
            let (mut outcome, mut rating) = (answer.outcome, None);
            if outcome == Outcome::Unique {
                pause().await;
                let mut work = searcher.work(searcher.work_limit());
                let found = match puzzle.as_board() {
                    Some(board) => logic::rate(board, work).await,
                    None => {
                        Box::pin(variant_logic::rate_up_to(
                            puzzle,
                            BEYOND_THE_SCALE,
                            &mut work,
                        ))
                        .await
                    }
                };
                if found.is_lower_bound {
                    outcome = Outcome::GaveUp;
                }
                rating = Some(found);
            }
            let limit_reached = (outcome == Outcome::GaveUp).then(|| searcher.limit());
            replies.give([Rated {
                outcome,
                rating,
                limit_reached,
            }]);
        }
    }
}
