//! Solving and listing classic boards, in steps that the caller counts.

use super::answer::{Answer, Options, Stats};
use super::board_search::{BoardSearch, Question};
use super::job::{Job, run_all, run_one};
use super::lane::STRIDE;
use super::lane::Turns;
use super::lanes::Backtracker;
use super::queue::Queue;
use super::solver::Solver;
use super::spread::Helper;
use crate::board::{Board, CELLS, Solution};
use crate::memory::UNCLAIMED_BYTES;

impl Solver {
    /// Solves one board. Of many, [`Solver::solve_all`] is two to four times faster for each.
    pub fn solve(self, board: &Board, options: Options) -> Answer {
        let answer = self.solve_if_quick(board, options, &mut Stats::default());
        answer.unwrap_or_else(|| run_one(ClassicJob::new(self), board.clone(), options))
    }

    /// The answer that a search would give, if it can be had in a fraction of a millisecond.
    // Not inlined, so that the generic search behind it is compiled in this crate.
    #[doc(hidden)]
    pub fn solve_if_quick(
        self,
        board: &Board,
        options: Options,
        stats: &mut Stats,
    ) -> Option<Answer> {
        self.backend().solve_alone(board, options, stats)
    }

    /// Solves any number of boards on this thread, lazily and in order. It reads a few hundred
    /// boards ahead.
    pub fn solve_all(
        self,
        boards: impl IntoIterator<Item = Board>,
        options: Options,
    ) -> impl Iterator<Item = Answer> {
        run_all(ClassicJob::new(self), boards, options)
    }
}

/// Boards being solved side by side: `SolveJob`, where there can be no variant.
///
/// What is done for each board is inlined into the caller. The search itself is behind
/// `backtracker`, so that it is compiled in this crate.
pub struct ClassicJob {
    backtracker: Box<dyn Backtracker>,
    is_timed_out: bool,
    pub(super) queue: Queue,
}

impl ClassicJob {
    pub(super) fn with_turns(solver: Solver, turns: Turns) -> Self {
        let backtracker = solver.backend().backtracker(turns);
        Self {
            backtracker: backtracker.expect("a solver's backend is supported"),
            is_timed_out: false,
            queue: Queue::default(),
        }
    }

    #[inline]
    pub(crate) fn ask(&mut self, question: Question, work_limit: u64) {
        self.queue.push(BoardSearch::asking(question, work_limit));
    }
}

impl Job for ClassicJob {
    type Item = Board;
    type Options = Options;
    type Reply = Answer;

    fn new(solver: Solver) -> Self {
        Self::with_turns(solver, Turns::USUAL)
    }

    #[inline]
    fn push(&mut self, board: Board, options: Options) {
        self.queue.push(BoardSearch::new(board, options));
    }

    fn advance(&mut self, steps: u32) {
        if self.is_timed_out {
            self.queue.time_out();
        } else {
            self.backtracker.advance(&mut self.queue, steps);
        }
    }

    fn time_out(&mut self) {
        self.is_timed_out = true;
    }

    #[inline]
    fn pop(&mut self) -> Option<Answer> {
        self.queue.take_answer()
    }

    #[inline]
    fn pop_with<T>(&mut self, look: impl FnOnce(&Board, &Answer) -> T) -> Option<T> {
        let search = self.queue.answered()?;
        let seen = look(&search.board, &search.answer);
        self.queue.remove_answered();
        Some(seen)
    }

    #[inline]
    fn len(&self) -> usize {
        self.queue.len()
    }

    #[inline]
    fn stats(&self) -> Stats {
        self.queue.stats
    }

    fn helper(&mut self) -> Option<Helper> {
        self.backtracker.helper()
    }

    fn memory(&self) -> usize {
        let marks = self.len() * size_of::<[u16; CELLS]>();
        UNCLAIMED_BYTES + marks + self.queue.bytes() + self.backtracker.memory(self.len())
    }
}

/// One board's solutions in row-major order, in constant memory.
pub(crate) struct ClassicEnumeration {
    search: ClassicJob,
    /// How many of the listed solutions have been handed out.
    taken: usize,
}

impl ClassicEnumeration {
    pub(crate) fn new(mut search: ClassicJob, board: Board, limit: u64, work_limit: u64) -> Self {
        search
            .queue
            .push(BoardSearch::list(board, limit, work_limit));
        Self { search, taken: 0 }
    }

    /// Works for about `steps` steps, and returns the next solutions: at most one for each step,
    /// after any that the iterator has found and not yet returned.
    pub(crate) fn advance(&mut self, steps: u32) -> &[Solution] {
        self.search.queue.listed.drain(..self.taken);
        self.search.advance(steps);
        self.taken = self.search.queue.listed.len();
        &self.search.queue.listed
    }

    /// As [`Job::time_out`].
    pub(crate) fn time_out(&mut self) {
        self.search.time_out();
    }

    /// How the search ended, once it has.
    pub(crate) fn answer(&self) -> Option<&Answer> {
        self.search.queue.answered().map(|search| &*search.answer)
    }

    /// The work done so far.
    pub(crate) fn stats(&self) -> Stats {
        self.search.stats()
    }

    /// As [`Job::memory`].
    pub(crate) fn memory(&self) -> usize {
        self.search.memory()
    }

    /// As [`Job::helper`].
    pub(crate) fn helper(&mut self) -> Option<Helper> {
        self.search.helper()
    }
}

impl Iterator for ClassicEnumeration {
    type Item = Solution;

    #[inline]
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
