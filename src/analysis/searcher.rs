//! The searches that an analysis is made of. Each is awaited, and pauses after every stride.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::board::{Board, Cell, Digits};
use crate::engine::{
    Answer, Mode, Options, Outcome, Question, REFILL_STRIDE, STRIDE, Search, Solver, Stats,
    or_default,
};
use crate::pause::pause;

/// A search reached the work limit, so nothing that depends on it may be claimed.
pub(super) struct GaveUp;

/// What a [`Searcher`] shares with the job that polls it.
#[derive(Clone, Default)]
pub(super) struct SharedStats(Arc<Mutex<Stats>>);

impl SharedStats {
    pub(super) fn lock(&self) -> MutexGuard<'_, Stats> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Work that is a series of searches, each of which depends on the last.
pub(crate) trait Inquiry {
    fn next_question(&mut self) -> Option<Question>;

    fn hear(&mut self, answer: &Answer);
}

pub(crate) struct Searcher {
    search: Search,
    work_limit: u64,
    stats: SharedStats,
}

impl Searcher {
    pub(super) fn new(solver: Solver, work_limit: u64, stats: SharedStats) -> Self {
        Self {
            search: solver.search(),
            work_limit,
            stats,
        }
    }

    pub(crate) fn work_limit(&self) -> u64 {
        or_default(self.work_limit, Options::DEFAULT_WORK_LIMIT)
    }

    /// The outcome of each board in the default mode, without finding its first solution.
    pub(super) async fn outcomes(&mut self, boards: Vec<Board>) -> Vec<Outcome> {
        let answers = self.solve_each(Mode::Count, boards).await;
        answers.iter().map(|answer| answer.outcome).collect()
    }

    /// Solves `boards` side by side, pausing before each stride.
    pub(crate) async fn solve_each(&mut self, mode: Mode, boards: Vec<Board>) -> Vec<Answer> {
        let options = Options::new(mode).with_work_limit(self.work_limit);
        let mut answers = Vec::with_capacity(boards.len());
        for board in boards {
            self.search.push(board, options);
        }
        while !self.search.is_empty() {
            pause().await;
            self.advance(STRIDE);
            answers.extend(std::iter::from_fn(|| {
                self.search.pop_with(|_, answer| answer.clone())
            }));
        }
        answers
    }

    /// Answers the questions of all the `inquiries` side by side, until none has another.
    pub(crate) async fn inquire(&mut self, inquiries: &mut [impl Inquiry], work_limit: u64) {
        let mut askers = VecDeque::with_capacity(inquiries.len());
        for (asker, inquiry) in inquiries.iter_mut().enumerate() {
            if let Some(question) = inquiry.next_question() {
                self.search.ask(question, work_limit);
                askers.push_back(asker);
            }
        }
        while !askers.is_empty() {
            pause().await;
            // Each inquiry has one question at a time, so the lanes need refilling often.
            for _ in 0..4 {
                self.advance(REFILL_STRIDE / 2);
                while let Some(&asker) = askers.front()
                    && self
                        .search
                        .pop_with(|_, answer| inquiries[asker].hear(answer))
                        .is_some()
                {
                    askers.pop_front();
                    if let Some(question) = inquiries[asker].next_question() {
                        self.search.ask(question, work_limit);
                        askers.push_back(asker);
                    }
                }
            }
        }
    }

    fn advance(&mut self, steps: u32) {
        let before = self.search.stats();
        self.search.advance(steps);
        let mut total = self.stats.lock();
        *total = total.plus(self.search.stats().since(before));
    }

    /// Whether each of `boards` has `property`.
    async fn have(&mut self, property: Property, boards: Vec<Board>) -> Result<Vec<bool>, GaveUp> {
        let mode = match property {
            Property::NoSolution => Mode::Any,
            Property::OneSolution => Mode::Count,
        };
        let answers = self.solve_each(mode, boards).await;
        let holds = |answer: &Answer| match (answer.outcome, property) {
            (Outcome::GaveUp, _) => Err(GaveUp),
            (outcome, Property::NoSolution) => Ok(!outcome.is_solved()),
            (outcome, Property::OneSolution) => Ok(outcome == Outcome::Unique),
        };
        answers.iter().map(holds).collect()
    }

    /// The `items` whose board has `property`.
    pub(super) async fn filter<T: Copy>(
        &mut self,
        property: Property,
        items: &[T],
        board_of: impl Fn(T) -> Board,
    ) -> Result<Vec<T>, GaveUp> {
        let boards = items.iter().map(|&item| board_of(item)).collect();
        let passed = self.have(property, boards).await?;
        let items = items.iter().zip(passed);
        Ok(items
            .filter_map(|(&item, passed)| passed.then_some(item))
            .collect())
    }

    /// The cells of a minimal set of restrictions that keep `property`.
    ///
    /// `tight` has the property, and restricts `loose`. Each cell in turn is put back as it is in
    /// `loose`, and stays so if the property survives. Only the order of cells decides the result.
    pub(super) async fn minimise(
        &mut self,
        property: Property,
        mut tight: Board,
        loose: &Board,
    ) -> Result<Vec<Cell>, GaveUp> {
        let mut needed = Vec::new();
        for cell in differences(&tight, loose) {
            let relaxed = tight.with(cell, loose.candidates(cell));
            if self.have(property, vec![relaxed.clone()]).await? == [true] {
                tight = relaxed;
            } else {
                needed.push(cell);
            }
        }
        Ok(needed)
    }
}

#[derive(Clone, Copy)]
pub(super) enum Property {
    NoSolution,
    OneSolution,
}

/// The cells whose candidates differ, in row-major order.
pub(super) fn differences(a: &Board, b: &Board) -> Vec<Cell> {
    let differs = |&cell: &Cell| a.candidates(cell) != b.candidates(cell);
    Cell::all().filter(differs).collect()
}

/// `board` with `digit` in `cell`.
pub(super) fn place(board: &Board, cell: Cell, digit: u8) -> Board {
    board.with(cell, Digits::only(digit))
}
