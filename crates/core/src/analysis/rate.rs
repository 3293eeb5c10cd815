//! How hard a puzzle is for a person.

use super::job::{Analysis, Replies, analysis_job};
use super::searcher::Searcher;
use crate::board::Board;
use crate::engine::{Job, Limit, Outcome, Solver, run_all, run_one};
use crate::logic::{self, Rating};
use crate::pause::pause;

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
    /// Why `board` has no exact rating, for people to read. Empty if it has one.
    pub fn detail(&self, board: &Board) -> String {
        match (self.outcome, self.limit_reached, self.rating) {
            (_, Some(limit), Some(Rating { value, .. })) => {
                format!("{limit} was reached; the rating is at least {value:.1}")
            }
            (Outcome::Multiple, ..) => {
                "only a puzzle with exactly one solution has a rating".into()
            }
            (outcome, limit, _) => Limit::detail(limit, outcome, board),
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
        run_one(RateJob::new(self), board.clone(), work_limit)
    }

    /// Rates any number of boards on this thread, lazily and in order. It reads a few hundred
    /// ahead.
    pub fn rate_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        work_limit: u64,
    ) -> impl Iterator<Item = Rated> {
        run_all(RateJob::new(self), boards, work_limit)
    }
}

analysis_job! {
    /// The job of [`Solver::rate`].
    RateJob: (Board, u64) -> Rated
}

impl Analysis for RateJob {
    /// Enough to fill the lanes while uniqueness is checked.
    const GROUP_SIZE: usize = 64;

    async fn analyse(searcher: &mut Searcher, boards: &[Board], _: u64, replies: &Replies<Rated>) {
        for (board, mut outcome) in boards.iter().zip(searcher.outcomes(boards).await) {
            let mut rating = None;
            if outcome == Outcome::Unique {
                pause().await;
                let found = logic::rate(board, searcher.work(searcher.work_limit())).await;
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
