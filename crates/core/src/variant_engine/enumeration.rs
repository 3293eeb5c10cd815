//! Listing the solutions of a puzzle of any kind.

use std::collections::VecDeque;
use std::pin::Pin;
use std::sync::mpsc::{self, Receiver};
use std::{fmt, mem};

use super::answer::list;
use super::meter::{Counters, Meter};
use super::pace::Pace;
use crate::board::Board;
use crate::engine::{Answer, ClassicEnumeration, ClassicJob, Helper, Job, STRIDE, Solver, Stats};
use crate::memory::{UNCLAIMED_BYTES, bytes_of};
use crate::pause::poll_once;
use crate::puzzle::{FullGrid, Puzzle};

impl Solver {
    /// The first `limit` solutions of `board` in row-major order. `work_limit` is as in
    /// [`Options`](crate::engine::Options).
    pub fn enumerate(self, board: Board, limit: u64, work_limit: u64) -> Solutions {
        let classic = ClassicEnumeration::new(ClassicJob::new(self), board, limit, work_limit);
        Solutions(Source::Classic(classic))
    }

    /// As [`Solver::enumerate`], for a puzzle of any size and rules.
    pub fn enumerate_puzzle(self, puzzle: Puzzle, limit: u64, work_limit: u64) -> Solutions {
        if let Some(board) = puzzle.as_board() {
            return self.enumerate(board.clone(), limit, work_limit);
        }
        let ((sender, found), counters) = (mpsc::channel(), Counters::default());
        let mut meter = Meter::new(Pace::USUAL, self.backend(), work_limit, counters.clone());
        let listing =
            async move { list(&puzzle, limit, &mut meter, |it| _ = sender.send(it)).await };
        Solutions(Source::Variant(Box::new(VariantEnumeration {
            listing: Box::pin(listing),
            found,
            answer: None,
            counters,
        })))
    }
}

/// An iterator over one puzzle's solutions in row-major order, in constant memory.
pub struct Solutions(Source);

enum Source {
    Classic(ClassicEnumeration),
    Variant(Box<VariantEnumeration>),
}

struct VariantEnumeration {
    listing: Pin<Box<dyn Future<Output = Answer> + Send>>,
    /// It is emptied at each pause, which bounds it.
    found: Receiver<FullGrid>,
    answer: Option<Answer>,
    counters: Counters,
}

impl VariantEnumeration {
    /// Works up to the next pause. It must not have an answer yet.
    fn advance(&mut self) {
        self.answer = poll_once(self.listing.as_mut());
    }

    fn next_solution(&mut self) -> Option<FullGrid> {
        loop {
            match self.found.try_recv() {
                Err(_) if self.answer.is_none() => self.advance(),
                found => return found.ok(),
            }
        }
    }
}

impl Solutions {
    /// How the search ended, once it has. `count_is_exact` says that every solution was listed.
    /// If the limit was passed, `solution_count` is one above it.
    pub fn answer(&self) -> Option<&Answer> {
        match &self.0 {
            Source::Classic(classic) => classic.answer(),
            Source::Variant(variant) => variant.answer.as_ref(),
        }
    }

    /// As [`Job::advance`], while there is no answer. Adds what it finds to `solutions`.
    fn advance(&mut self, steps: u32, solutions: &mut Vec<FullGrid>) {
        match &mut self.0 {
            Source::Classic(classic) => {
                solutions.extend(classic.advance(steps).iter().map(|&it| FullGrid::from(it)));
            }
            Source::Variant(variant) => {
                variant.advance();
                solutions.extend(variant.found.try_iter());
            }
        }
    }

    fn time_out(&mut self) {
        match &mut self.0 {
            Source::Classic(classic) => classic.time_out(),
            Source::Variant(variant) => variant.counters.time_out(),
        }
    }

    fn memory(&self) -> usize {
        match &self.0 {
            Source::Classic(classic) => classic.memory(),
            Source::Variant(variant) => variant.counters.memory(),
        }
    }

    fn stats(&self) -> Stats {
        match &self.0 {
            Source::Classic(classic) => classic.stats(),
            Source::Variant(variant) => variant.counters.stats(),
        }
    }
}

impl Iterator for Solutions {
    type Item = FullGrid;

    #[inline]
    fn next(&mut self) -> Option<FullGrid> {
        match &mut self.0 {
            Source::Classic(classic) => classic.next().map(Into::into),
            Source::Variant(variant) => variant.next_solution(),
        }
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("answer", &self.answer())
            .finish_non_exhaustive()
    }
}

/// The arguments of [`Solver::enumerate_puzzle`], for an [`EnumerateJob`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EnumerateOptions {
    /// The most solutions to list.
    pub limit: u64,
    /// As in [`Options`](crate::engine::Options).
    pub work_limit: u64,
}

/// A puzzle's next solutions.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// In row-major order.
    pub solutions: Vec<FullGrid>,
    /// On the puzzle's last page: as [`Solutions::answer`].
    pub end: Option<Answer>,
}

/// The job of [`Solver::enumerate_puzzle`]. It alone has several replies to one item: each has the
/// solutions found since the one before, and the item is popped with the last.
pub struct EnumerateJob {
    solver: Solver,
    items: VecDeque<(Puzzle, EnumerateOptions)>,
    /// Of the first item, from its first step to its last.
    running: Option<Solutions>,
    page: Page,
    is_timed_out: bool,
    /// Of the searches that have ended.
    stats: Stats,
}

impl EnumerateJob {
    /// The reply so far. It grows until it is popped.
    pub fn page(&self) -> &Page {
        &self.page
    }
}

impl Job for EnumerateJob {
    type Item = Puzzle;
    type Options = EnumerateOptions;
    type Reply = Page;

    fn new(solver: Solver) -> Self {
        Self {
            solver,
            items: VecDeque::new(),
            running: None,
            page: Page::default(),
            is_timed_out: false,
            stats: Stats::default(),
        }
    }

    fn push(&mut self, puzzle: Puzzle, options: EnumerateOptions) {
        self.items.push_back((puzzle, options));
    }

    fn advance(&mut self, steps: u32) {
        let (Some((puzzle, options)), None) = (self.items.front(), &self.page.end) else {
            return;
        };
        let running = self.running.get_or_insert_with(|| {
            (self.solver).enumerate_puzzle(puzzle.clone(), options.limit, options.work_limit)
        });
        if self.is_timed_out {
            running.time_out();
        }
        running.advance(steps, &mut self.page.solutions);
        self.page.end = running.answer().cloned();
        if self.page.end.is_some() {
            (self.stats, self.running) = (self.stats(), None);
        }
    }

    fn time_out(&mut self) {
        self.is_timed_out = true;
    }

    fn pop(&mut self) -> Option<Page> {
        if self.page.end.is_some() {
            self.items.pop_front();
        } else if self.page.solutions.is_empty() {
            return None;
        }
        Some(mem::take(&mut self.page))
    }

    fn pop_with<T>(&mut self, look: impl FnOnce(&Puzzle, &Page) -> T) -> Option<T> {
        let puzzle = self.items.front()?.0.clone();
        self.pop().map(|page| look(&puzzle, &page))
    }

    fn len(&self) -> usize {
        self.items.len()
    }

    fn wants_more(&self) -> bool {
        self.is_empty()
    }

    fn stats(&self) -> Stats {
        let running = self.running.as_ref();
        running.map_or(self.stats, |it| self.stats.plus(it.stats()))
    }

    fn memory(&self) -> usize {
        let cells = self.items.front().map_or(0, |it| it.0.rules().cell_count());
        let solutions = &self.page.solutions;
        // A step finds up to a stride of solutions, and lists them twice on their way.
        let page = 2 * bytes_of(solutions) + 2 * STRIDE as usize * size_of::<FullGrid>();
        let items: usize = self.items.iter().map(|it| it.0.weight()).sum();
        let search = self.running.as_ref().map_or(0, Solutions::memory);
        UNCLAIMED_BYTES + items + search + page + solutions.len() * cells
    }

    fn helper(&mut self) -> Option<Helper> {
        match &mut self.running.as_mut()?.0 {
            Source::Classic(classic) => classic.helper(),
            Source::Variant(_) => None,
        }
    }
}
