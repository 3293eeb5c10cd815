//! The entry to the engine.

use super::answer::{Answer, Options, Stats};
use super::backend::{Backend, UnsupportedBackend};
use super::job::{run_all, run_one};
use super::lane::Turns;
use super::search::{ClassicJob, Enumeration};
use crate::board::Board;

/// The entry to the engine: a backend that this CPU is known to support.
///
/// ```
/// use sudokud_core::engine::{Options, Outcome, Solver};
///
/// let board = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let answer = Solver::new().solve(&board.parse()?, Options::default());
/// assert_eq!(answer.outcome, Outcome::Unique);
/// assert!(answer.solution.unwrap().to_string().starts_with("812753649"));
/// # Ok::<(), sudokud_core::board::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solver {
    backend: Backend,
}

impl Solver {
    /// A solver on the fastest backend that this CPU supports.
    pub fn new() -> Self {
        Self {
            backend: Backend::fastest(),
        }
    }

    /// A solver on `backend`, if this CPU supports it.
    pub fn with_backend(backend: Backend) -> Result<Self, UnsupportedBackend> {
        if backend.is_supported() {
            Ok(Self { backend })
        } else {
            Err(UnsupportedBackend(backend))
        }
    }

    /// The backend in use.
    pub fn backend(self) -> Backend {
        self.backend
    }

    /// Solves one board. Of many, [`Solver::solve_all`] is two to four times faster for each.
    pub fn solve(self, board: &Board, options: Options) -> Answer {
        let answer = self.solve_if_quick(board, options, &mut Stats::default());
        answer.unwrap_or_else(|| run_one(self.search(), board.clone(), options))
    }

    /// The answer that a search would give, if it can be had in a fraction of a millisecond.
    #[inline]
    pub fn solve_if_quick(
        self,
        board: &Board,
        options: Options,
        stats: &mut Stats,
    ) -> Option<Answer> {
        self.backend.solve_alone(board, options, stats)
    }

    /// Solves any number of boards on this thread, lazily and in order. It reads a few hundred
    /// boards ahead.
    pub fn solve_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        options: Options,
    ) -> impl Iterator<Item = Answer> {
        run_all(self.search(), boards, options)
    }

    /// An empty search, for callers who must pause it.
    pub fn search(self) -> ClassicJob {
        let backtracker = self.backend.backtracker(Turns::USUAL);
        ClassicJob::new(backtracker.expect("a solver's backend is supported"))
    }

    /// The first `limit` solutions of `board` in row-major order. `work_limit` is as in
    /// [`Options`].
    pub fn enumerate(self, board: Board, limit: u64, work_limit: u64) -> Enumeration {
        Enumeration::new(self.search(), board, limit, work_limit)
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
