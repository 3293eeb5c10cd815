//! The entry to the engine.

use super::backend::{Backend, UnsupportedBackend};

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
    #[inline]
    pub fn backend(self) -> Backend {
        self.backend
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}
