//! The solver. It knows nothing of threads, clocks or I/O.
//!
//! The textbook backtracker takes the first blank, tries 1 to 9, and undoes what fails. This one
//! gives the same answer, and differs in four ways:
//!
//! 1. It keeps **one board in each SIMD lane**, and propagates in all of them with the same
//!    instructions (`layout`, `sweep`, `lanes`).
//! 2. It **guesses where a guess decides most** (`guess`). Only a board that proves to have
//!    several solutions is searched again in the textbook's order (`quest`).
//! 3. It **hands a board that explodes to a stronger search** (`rescue`, `matching`), and gives
//!    up at a work limit.
//! 4. It **can pause** after any sweep ([`Search`]).
//!
//! Start at [`Solver`].

mod answer;
mod backend;
mod guess;
mod lanes;
mod layout;
mod matching;
mod quest;
mod queue;
mod rescue;
mod search;
mod simd;
mod sweep;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub(crate) use answer::or_default;
pub use answer::{Answer, Mode, Options, Outcome, Stats};
pub use backend::{Backend, UnsupportedBackend};
pub(crate) use search::STRIDE;
pub use search::{Enumeration, Search};

use crate::board::Board;

/// The entry to the engine: a backend that this CPU is known to support.
///
/// ```
/// use sudokud::engine::{Options, Outcome, Solver};
///
/// let board = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/// let answer = Solver::new().solve(&board.parse()?, Options::default());
/// assert_eq!(answer.outcome, Outcome::Unique);
/// assert!(answer.solution.unwrap().to_string().starts_with("812753649"));
/// # Ok::<(), sudokud::board::ParseError>(())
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
        match backend.is_supported() {
            true => Ok(Self { backend }),
            false => Err(UnsupportedBackend(backend)),
        }
    }

    /// The backend in use.
    pub fn backend(self) -> Backend {
        self.backend
    }

    /// Solves one board. It uses one lane: [`Solver::solve_all`] is several times faster a board.
    pub fn solve(self, board: &Board, options: Options) -> Answer {
        let mut search = self.search();
        search.push(board.clone(), options);
        loop {
            search.advance(u32::MAX);
            if let Some(answer) = search.pop_with(|_, answer| answer.clone()) {
                return answer;
            }
        }
    }

    /// Solves any number of boards on this thread, lazily and in order. It reads a few hundred
    /// boards ahead.
    pub fn solve_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        options: Options,
    ) -> impl Iterator<Item = Answer> {
        const READ_AHEAD: usize = 256;
        let (mut boards, mut search) = (boards.into_iter().fuse(), self.search());
        std::iter::from_fn(move || {
            loop {
                if let Some(answer) = search.pop_with(|_, answer| answer.clone()) {
                    return Some(answer);
                }
                for board in boards.by_ref().take(READ_AHEAD - search.len()) {
                    search.push(board, options);
                }
                if search.is_empty() {
                    return None;
                }
                search.advance(STRIDE / 4);
            }
        })
    }

    /// An empty search, for callers who must pause it.
    pub fn search(self) -> Search {
        let backtracker = self.backend.backtracker();
        Search::new(backtracker.expect("a solver's backend is supported"))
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
