//! The searches that an analysis is made of. Each is awaited, and pauses after every stride.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::board::Board;
use crate::engine::{
    Answer, Job, Mode, Options, Outcome, Question, REFILL_STRIDE, STRIDE, Solver, Stats, or_default,
};
use crate::pause::pause;
use crate::puzzle::{Position, Puzzle};
use crate::variant_engine::SolveJob;

/// A search reached the work limit, so nothing that depends on it may be claimed.
pub(crate) struct GaveUp;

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

    fn record_answer(&mut self, answer: &Answer);
}

pub(crate) struct Searcher {
    solver: Solver,
    search: SolveJob,
    work_limit: u64,
    stats: SharedStats,
}

impl Searcher {
    pub(super) fn new(solver: Solver, work_limit: u64, stats: SharedStats) -> Self {
        Self {
            solver,
            search: SolveJob::new(solver),
            work_limit,
            stats,
        }
    }

    pub(crate) fn work_limit(&self) -> u64 {
        or_default(self.work_limit, Options::DEFAULT_WORK_LIMIT)
    }

    /// The guesses and the rescue's nodes of all its searches.
    pub(crate) fn effort(&self) -> u64 {
        let stats = self.stats.lock();
        stats.guesses + stats.rescue_nodes
    }

    /// The outcome of each board in the default mode, without finding its first solution.
    pub(super) async fn outcomes(&mut self, boards: &[Board]) -> Vec<Outcome> {
        let puzzles = Vec::from_iter(boards.iter().map(Puzzle::from));
        let answers = self.solve_each(Mode::Count, puzzles).await;
        answers.iter().map(|answer| answer.outcome).collect()
    }

    pub(crate) async fn solve(&mut self, mode: Mode, puzzle: Puzzle) -> Result<Answer, GaveUp> {
        let answer = self.solve_each(mode, [puzzle]).await.pop();
        answer
            .filter(|it| it.outcome != Outcome::GaveUp)
            .ok_or(GaveUp)
    }

    /// Solves `puzzles` side by side, pausing before each stride.
    pub(crate) async fn solve_each(
        &mut self,
        mode: Mode,
        puzzles: impl IntoIterator<Item = Puzzle>,
    ) -> Vec<Answer> {
        self.solve_until(mode, puzzles, |_| false).await
    }

    /// As [`Searcher::solve_each`], but the first answer that `is_last` ends it.
    async fn solve_until(
        &mut self,
        mode: Mode,
        puzzles: impl IntoIterator<Item = Puzzle>,
        is_last: fn(&Answer) -> bool,
    ) -> Vec<Answer> {
        let options = Options::new(mode).with_work_limit(self.work_limit);
        let mut puzzles = puzzles.into_iter().fuse();
        let mut answers = Vec::with_capacity(puzzles.size_hint().0);
        loop {
            while self.search.wants_more()
                && let Some(puzzle) = puzzles.next()
            {
                self.search.push(puzzle, options);
            }
            if self.search.is_empty() {
                return answers;
            }
            pause().await;
            self.advance(STRIDE);
            while self
                .search
                .pop_with(|_, it| answers.push(it.clone()))
                .is_some()
            {
                if answers.last().is_some_and(is_last) {
                    self.search = SolveJob::new(self.solver);
                    return answers;
                }
            }
        }
    }

    /// Answers the questions of all the `inquiries` side by side, until none has another.
    pub(crate) async fn inquire(&mut self, inquiries: &mut [impl Inquiry], work_limit: u64) {
        let mut askers = VecDeque::with_capacity(inquiries.len());
        for (asker, inquiry) in inquiries.iter_mut().enumerate() {
            if let Some(question) = inquiry.next_question() {
                self.search.classic().ask(question, work_limit);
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
                        .classic()
                        .pop_with(|_, answer| inquiries[asker].record_answer(answer))
                        .is_some()
                {
                    askers.pop_front();
                    if let Some(question) = inquiries[asker].next_question() {
                        self.search.classic().ask(question, work_limit);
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

    /// Whether each of `puzzles` has `property`.
    async fn have(
        &mut self,
        property: Property,
        puzzles: impl IntoIterator<Item = Puzzle>,
    ) -> Result<Vec<bool>, GaveUp> {
        let mode = match property {
            Property::NoSolution => Mode::Any,
            Property::OneSolution => Mode::Count,
        };
        let answers = self
            .solve_until(mode, puzzles, |it| it.outcome == Outcome::GaveUp)
            .await;
        let holds = |answer: &Answer| match (answer.outcome, property) {
            (Outcome::GaveUp, _) => Err(GaveUp),
            (outcome, Property::NoSolution) => Ok(!outcome.is_solved()),
            (outcome, Property::OneSolution) => Ok(outcome == Outcome::Unique),
        };
        answers.iter().map(holds).collect()
    }

    pub(crate) async fn has(&mut self, property: Property, puzzle: Puzzle) -> Result<bool, GaveUp> {
        Ok(self.have(property, [puzzle]).await? == [true])
    }

    /// The `items` whose puzzle has `property`.
    pub(super) async fn filter<T: Copy>(
        &mut self,
        property: Property,
        items: &[T],
        puzzle_of: impl Fn(T) -> Puzzle,
    ) -> Result<Vec<T>, GaveUp> {
        let passed = self
            .have(property, items.iter().copied().map(puzzle_of))
            .await?;
        let items = items.iter().zip(passed);
        Ok(items
            .filter_map(|(&item, passed)| passed.then_some(item))
            .collect())
    }

    /// The cells of a minimal set of restrictions that keep `property`.
    ///
    /// `tight` has the property, and restricts `loose`. Each cell in turn is put back as it is in
    /// `loose`, and stays so if the property survives. Only the order of cells decides the result.
    pub(super) async fn minimal_cells(
        &mut self,
        property: Property,
        mut tight: Puzzle,
        loose: &Puzzle,
    ) -> Result<Vec<Position>, GaveUp> {
        let mut needed = Vec::new();
        for cell in differences(&tight, loose) {
            let relaxed = tight.with(cell, loose.candidates(cell));
            if self.has(property, relaxed.clone()).await? {
                tight = relaxed;
            } else {
                needed.push(cell);
            }
        }
        Ok(needed)
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Property {
    NoSolution,
    OneSolution,
}

/// The cells whose candidates differ, in row-major order.
pub(super) fn differences(a: &Puzzle, b: &Puzzle) -> Vec<Position> {
    let differs = |&cell: &Position| a.candidates(cell) != b.candidates(cell);
    a.rules().positions().filter(differs).collect()
}
