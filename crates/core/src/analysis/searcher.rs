//! The searches that an analysis is made of. Each is awaited, and pauses after every stride.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::engine::{
    Answer, Job, Limit, Mode, Options, Outcome, Question, REFILL_STRIDE, STRIDE, Solver, Stats,
    or_default,
};
use crate::logic::Work;
use crate::memory::{Claim, Claims, bytes_of};
use crate::pause::{TimedOut, pause};
use crate::puzzle::{Position, Puzzle, Rules};
use crate::variant_engine::{Offer, SolveJob};

/// A search reached [a limit](Searcher::limit), so nothing that depends on it may be claimed.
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
    search: SolveJob,
    work_limit: u64,
    stats: SharedStats,
    timed_out: TimedOut,
    claims: Claims,
    /// For `search` and its answers.
    claim: Claim,
}

impl Searcher {
    pub(super) fn new(
        solver: Solver,
        work_limit: u64,
        stats: SharedStats,
        timed_out: TimedOut,
        claims: Claims,
        offer: Offer,
    ) -> Self {
        Self {
            search: SolveJob::offering(solver, offer),
            work_limit,
            stats,
            timed_out,
            claim: claims.claim(),
            claims,
        }
    }

    /// As [`SolveJob::share_solutions`].
    pub(super) fn share_solutions(&mut self) {
        self.search.share_solutions();
    }

    /// Which limit the work that gave up has reached. After the time limit, every search gives up.
    pub(crate) fn limit(&self) -> Limit {
        match self.timed_out.is_set() {
            true => Limit::Time,
            false => Limit::Work,
        }
    }

    /// For reasoning that is to stop at `work_limit`, or at the time limit.
    pub(crate) fn work(&self, work_limit: u64) -> Work {
        Work::new(work_limit, self.timed_out.clone(), self.claims.clone())
    }

    pub(crate) fn work_limit(&self) -> u64 {
        or_default(self.work_limit, Options::DEFAULT_WORK_LIMIT)
    }

    /// The guesses and the rescue's nodes of all its searches.
    pub(crate) fn effort(&self) -> u64 {
        let stats = self.stats.lock();
        stats.guesses + stats.rescue_nodes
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
        let mut cells = 0;
        loop {
            while self.search.wants_more()
                && let Some(puzzle) = puzzles.next()
            {
                cells = cells.max(puzzle.stated_rules().map_or(0, Rules::cell_count));
                self.search.push(puzzle, options);
            }
            let kept = bytes_of(&answers) + 2 * cells * answers.len();
            self.claim.set(self.search.memory() + kept);
            if self.search.is_empty() {
                return answers;
            }
            pause().await;
            if self.timed_out.is_set() {
                self.search.time_out();
            }
            self.advance(STRIDE);
            while self
                .search
                .pop_with(|_, it| answers.push(it.clone()))
                .is_some()
            {
                if answers.last().is_some_and(is_last) {
                    self.search.clear();
                    return answers;
                }
            }
        }
    }

    /// Answers the questions of all the `inquiries` side by side, until none has another. At the
    /// time limit it leaves them as they are.
    pub(crate) async fn inquire(
        &mut self,
        inquiries: &mut [impl Inquiry],
        work_limit: u64,
    ) -> Result<(), GaveUp> {
        let mut askers = VecDeque::with_capacity(inquiries.len());
        for (asker, inquiry) in inquiries.iter_mut().enumerate() {
            if let Some(question) = inquiry.next_question() {
                self.search.classic().ask(question, work_limit);
                askers.push_back(asker);
            }
        }
        while !askers.is_empty() {
            self.claim.set(self.search.memory());
            pause().await;
            if self.timed_out.is_set() {
                self.search.clear();
                return Err(GaveUp);
            }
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
        Ok(())
    }

    fn advance(&mut self, steps: u32) {
        let before = self.search.stats();
        self.search.advance(steps);
        let mut total = self.stats.lock();
        *total = total.plus(self.search.stats().since(before));
    }

    pub(crate) async fn has(&mut self, property: Property, puzzle: Puzzle) -> Result<bool, GaveUp> {
        let answer = self.solve(property.mode(), puzzle).await?;
        Ok(property.holds_for(answer.outcome))
    }

    /// The `items` whose puzzle has `property`. If a search gives up, the error has those before it.
    pub(super) async fn filter<T: Copy>(
        &mut self,
        property: Property,
        items: &[T],
        puzzle_of: impl Fn(T) -> Puzzle,
    ) -> Result<Vec<T>, Vec<T>> {
        let gave_up = |answer: &Answer| answer.outcome == Outcome::GaveUp;
        let puzzles = items.iter().copied().map(puzzle_of);
        let answers = self.solve_until(property.mode(), puzzles, gave_up).await;
        let passed = (items.iter().zip(&answers))
            .filter_map(|(&item, answer)| property.holds_for(answer.outcome).then_some(item))
            .collect();
        match answers.last().is_some_and(gave_up) {
            true => Err(passed),
            false => Ok(passed),
        }
    }

    /// Leaves `tight` with a minimal set of its restrictions that keep `property`.
    ///
    /// `tight` has the property, also if a search gives up, and restricts `loose`. Each cell in turn
    /// is put back as it is in `loose`, and stays so if the property survives. Only the order of
    /// cells decides the result.
    pub(super) async fn relax(
        &mut self,
        property: Property,
        tight: &mut Puzzle,
        loose: &Puzzle,
    ) -> Result<(), GaveUp> {
        for cell in differences(tight, loose) {
            let relaxed = tight.with(cell, loose.candidates(cell));
            if self.has(property, relaxed.clone()).await? {
                *tight = relaxed;
            }
        }
        Ok(())
    }

    /// The cells that [`Searcher::relax`] leaves restricted.
    pub(super) async fn minimal_cells(
        &mut self,
        property: Property,
        mut tight: Puzzle,
        loose: &Puzzle,
    ) -> Result<Vec<Position>, GaveUp> {
        self.relax(property, &mut tight, loose).await?;
        Ok(differences(&tight, loose))
    }
}

#[derive(Clone, Copy)]
pub(crate) enum Property {
    NoSolution,
    OneSolution,
}

impl Property {
    fn mode(self) -> Mode {
        match self {
            Self::NoSolution => Mode::Any,
            Self::OneSolution => Mode::Count,
        }
    }

    fn holds_for(self, outcome: Outcome) -> bool {
        match self {
            Self::NoSolution => matches!(outcome, Outcome::Unsolvable | Outcome::Conflict),
            Self::OneSolution => outcome == Outcome::Unique,
        }
    }
}

/// The cells whose candidates differ, in row-major order.
pub(super) fn differences(a: &Puzzle, b: &Puzzle) -> Vec<Position> {
    let differs = |&cell: &Position| a.candidates(cell) != b.candidates(cell);
    a.rules().positions().filter(differs).collect()
}
