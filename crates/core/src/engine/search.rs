//! Searches that pause: the caller decides how much work each call does.

use std::fmt;

use super::answer::{Answer, Options, Stats};
use super::board_search::{BoardSearch, Question};
use super::lanes::Backtracker;
use super::queue::Queue;
use super::spread::Helper;
use crate::board::{Board, Solution};

/// Steps between looks at the results or the clock: some tens of microseconds.
pub(crate) const STRIDE: u32 = 256;

/// Boards being solved side by side. Push boards, advance, and pop answers in the same order.
///
/// ```
/// use sudokud_core::board::Board;
/// use sudokud_core::engine::{Mode, Options, Solver};
///
/// let mut search = Solver::new().search();
/// search.push(Board::EMPTY, Options::new(Mode::Count).with_count_limit(10_000));
/// while !search.advance(1_000) {
///     // Check a deadline here, or do something else.
/// }
/// let (_board, answer) = search.pop().unwrap();
/// assert_eq!(answer.solution_count, 10_000);
/// ```
pub struct ClassicJob {
    backtracker: Box<dyn Backtracker>,
    queue: Queue,
}

impl ClassicJob {
    pub(super) fn new(backtracker: Box<dyn Backtracker>) -> Self {
        Self {
            backtracker,
            queue: Queue::default(),
        }
    }

    /// Adds a board. A few hundred at a time keep the lanes full.
    #[inline]
    pub fn push(&mut self, board: Board, options: Options) {
        self.queue.push(BoardSearch::new(board, options));
    }

    #[inline]
    pub(crate) fn ask(&mut self, question: Question, work_limit: u64) {
        self.queue.push(BoardSearch::asking(question, work_limit));
    }

    /// Works for about `steps` steps, each a fraction of a microsecond. Returns whether every
    /// board pushed is answered.
    pub fn advance(&mut self, steps: u32) -> bool {
        self.backtracker.advance(&mut self.queue, steps)
    }

    /// Takes the oldest board, if it is answered.
    #[inline]
    pub fn pop(&mut self) -> Option<(Board, Answer)> {
        self.pop_with(|board, answer| (board.clone(), answer.clone()))
    }

    /// As [`ClassicJob::pop`], for callers who need only a look: it copies nothing.
    #[inline]
    pub(crate) fn pop_with<T>(&mut self, look: impl FnOnce(&Board, &Answer) -> T) -> Option<T> {
        let seen = self
            .queue
            .answered()
            .map(|search| look(&search.board, &search.answer))?;
        self.queue.remove_answered();
        Some(seen)
    }

    /// The number of boards pushed and not yet popped.
    pub fn len(&self) -> usize {
        self.queue.len()
    }

    /// Whether every board pushed has been popped.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Makes room for `additional` more boards.
    pub fn reserve(&mut self, additional: usize) {
        self.queue.reserve(additional);
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.queue.stats
    }

    pub(super) fn helper(&mut self) -> Option<Helper> {
        self.backtracker.helper()
    }
}

impl fmt::Debug for ClassicJob {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("ClassicJob")
            .field("len", &self.len())
            .finish_non_exhaustive()
    }
}

/// One board's solutions in row-major order, in constant memory.
///
/// Iterate over it, or call [`Enumeration::advance`] to bound the work of each call.
#[derive(Debug)]
pub struct Enumeration {
    search: ClassicJob,
    /// How many of the listed solutions have been handed out.
    taken: usize,
}

impl Enumeration {
    pub(super) fn new(mut search: ClassicJob, board: Board, limit: u64, work_limit: u64) -> Self {
        search
            .queue
            .push(BoardSearch::list(board, limit, work_limit));
        Self { search, taken: 0 }
    }

    /// Works for about `steps` steps, and returns the next solutions: at most one for each step,
    /// after any that the iterator has found and not yet returned.
    pub fn advance(&mut self, steps: u32) -> &[Solution] {
        self.search.queue.listed.drain(..self.taken);
        self.search.advance(steps);
        self.taken = self.search.queue.listed.len();
        &self.search.queue.listed
    }

    /// How the search ended, once it has. `count_is_exact` says that every solution was listed.
    /// If the limit was passed, `solution_count` is one above it.
    pub fn answer(&self) -> Option<&Answer> {
        self.search.queue.answered().map(|search| &search.answer)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.search.stats()
    }

    /// As [`Job::helper`](super::Job::helper).
    pub(crate) fn helper(&mut self) -> Option<Helper> {
        self.search.helper()
    }
}

impl Iterator for Enumeration {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        loop {
            if let Some(&solution) = self.search.queue.listed.get(self.taken) {
                self.taken += 1;
                return Some(solution);
            }
            if self.answer().is_some() {
                return None;
            }
            self.advance(STRIDE);
            self.taken = 0;
        }
    }
}
