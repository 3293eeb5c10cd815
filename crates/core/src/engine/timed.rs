//! A time limit for each item of any job.
//!
//! A job works on many items at once, so its time cannot be shared out among them. But that matters
//! only if one is slow. So items run together for as long as replies keep coming. Once an eighth of
//! the limit passes with none, the job is dropped, and each item that it held begins again alone,
//! with the whole limit. No item is ever charged for another's work.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

// The standard one, except in WebAssembly, where that has no clock.
use web_time::Instant;

use super::answer::Stats;
use super::job::Job;
use super::lane::STRIDE;
use super::solver::Solver;
use super::spread::Helper;

/// Items may share a job for the limit divided by this, with no reply.
const SHARING_DIVISOR: u32 = 8;
/// About what the copy of an item owns: its pencil marks.
const ITEM_BYTES: usize = 324;

/// The job `J`, with a time limit for each item. Only the time within [`Job::advance`] counts. An
/// item that reaches the limit gets the reply of [`Job::time_out`], and the others are not affected.
///
/// Pop every reply that is ready before you advance again.
///
/// ```
/// use std::time::{Duration, Instant};
///
/// use sudokud_core::board::Board;
/// use sudokud_core::engine::{Limit, Mode, Options, Solver};
/// use sudokud_core::job::{Job, SolveJob, Timed};
///
/// let limit = Duration::from_millis(10);
/// let mut job = Timed::<SolveJob>::with_limit(Solver::new(), Some(limit), Instant::now);
/// job.push(Board::EMPTY.into(), Options::new(Mode::Count).with_count_limit(u64::MAX));
/// let answer = loop {
///     job.advance(1_000);
///     if let Some(answer) = job.pop() {
///         break answer;
///     }
/// };
/// assert_eq!(answer.limit_reached, Some(Limit::Time));
/// ```
pub struct Timed<J: Job> {
    job: J,
    /// `None` with no limit, when every call goes straight to `job`.
    timer: Option<Box<Timer<J>>>,
}

struct Timer<J: Job> {
    solver: Solver,
    limit: Duration,
    clock: fn() -> Instant,
    /// Those not yet popped. The job has copies of the first `in_job`.
    items: VecDeque<(J::Item, J::Options)>,
    in_job: usize,
    /// How many of them, from the oldest, must each have the job to itself.
    alone: usize,
    /// Since the last reply or restart: by the job, and in nanoseconds by its helpers.
    spent: Duration,
    helped: Option<Arc<AtomicU64>>,
    /// The job was timed out, so it is of no use for the next item.
    is_job_timed_out: bool,
    /// By [`Job::time_out`], which is for every item.
    is_timed_out: bool,
    /// Of the jobs that were dropped.
    earlier_stats: Stats,
}

impl<J: Job<Item: Clone>> Timed<J> {
    /// A job with no items. `clock` is usually `Instant::now`, and is not called if there is no
    /// `limit`.
    pub fn with_limit(solver: Solver, limit: Option<Duration>, clock: fn() -> Instant) -> Self {
        let timer = limit.map(|limit| Timer {
            solver,
            limit,
            clock,
            items: VecDeque::new(),
            in_job: 0,
            alone: 0,
            spent: Duration::ZERO,
            helped: None,
            is_job_timed_out: false,
            is_timed_out: false,
            earlier_stats: Stats::default(),
        });
        Self {
            job: J::new(solver),
            timer: timer.map(Box::new),
        }
    }

    /// The job that does the work.
    pub fn inner(&self) -> &J {
        &self.job
    }

    /// Takes a reply from the job with `pop`.
    #[inline(always)]
    fn take<T>(&mut self, pop: impl FnOnce(&mut J) -> Option<T>) -> Option<T> {
        let reply = pop(&mut self.job)?;
        // An item of a listing has many replies, and stays in the job until its last.
        if let Some(timer) = &mut self.timer
            && self.job.len() < timer.in_job
        {
            timer.finish_item(&mut self.job);
        }
        Some(reply)
    }
}

impl<J: Job<Item: Clone>> Timer<J> {
    fn has_room(&self, job: &J) -> bool {
        self.in_job == 0 || self.alone == 0 && job.wants_more()
    }

    fn feed(&mut self, job: &mut J) {
        while let Some((item, options)) = self.items.get(self.in_job)
            && self.has_room(job)
        {
            job.push(item.clone(), options.clone());
            self.in_job += 1;
        }
    }

    #[inline(never)]
    fn push(&mut self, job: &mut J, item: J::Item, options: J::Options) {
        self.items.push_back((item, options));
        self.feed(job);
    }

    #[inline(never)]
    fn advance(&mut self, job: &mut J, steps: u32) {
        if self.is_timed_out {
            job.time_out();
        }
        if self.is_timed_out || self.items.is_empty() {
            return job.advance(steps);
        }
        let helped = self.helped.as_ref().map_or(0, |it| it.load(Relaxed));
        let spent = self.spent + Duration::from_nanos(helped);
        if self.alone == 0 && spent >= self.limit / SHARING_DIVISOR {
            self.alone = self.in_job;
        }
        if self.alone > 0 && self.in_job > 1 {
            self.restart(job);
        } else if spent >= self.limit {
            job.time_out();
            self.is_job_timed_out = true;
        }
        let start = (self.clock)();
        job.advance(steps.min(STRIDE));
        self.spent += (self.clock)() - start;
    }

    #[inline(never)]
    fn finish_item(&mut self, job: &mut J) {
        self.items.pop_front();
        (self.in_job, self.alone) = (self.in_job - 1, self.alone.saturating_sub(1));
        (self.spent, self.helped) = (Duration::ZERO, None);
        if self.is_job_timed_out {
            self.restart(job);
        }
        self.feed(job);
    }

    fn restart(&mut self, job: &mut J) {
        self.earlier_stats = self.earlier_stats.plus(job.stats());
        *job = J::new(self.solver);
        (self.in_job, self.is_job_timed_out) = (0, false);
        (self.spent, self.helped) = (Duration::ZERO, None);
        self.feed(job);
    }

    /// `helper`, whose time counts for the oldest item.
    fn timed(&mut self, mut helper: Helper) -> Helper {
        let (clock, helped) = (self.clock, Arc::clone(self.helped.get_or_insert_default()));
        Box::new(move || {
            let start = clock();
            let has_more = helper();
            helped.fetch_add((clock() - start).as_nanos() as u64, Relaxed);
            has_more
        })
    }
}

impl<J: Job<Item: Clone>> Job for Timed<J> {
    type Item = J::Item;
    type Options = J::Options;
    type Reply = J::Reply;

    /// With no limit.
    fn new(solver: Solver) -> Self {
        Self {
            job: J::new(solver),
            timer: None,
        }
    }

    #[inline(always)]
    fn push(&mut self, item: J::Item, options: J::Options) {
        match &mut self.timer {
            None => self.job.push(item, options),
            Some(timer) => timer.push(&mut self.job, item, options),
        }
    }

    #[inline]
    fn advance(&mut self, steps: u32) {
        match &mut self.timer {
            None => self.job.advance(steps),
            Some(timer) => timer.advance(&mut self.job, steps),
        }
    }

    fn time_out(&mut self) {
        match &mut self.timer {
            None => self.job.time_out(),
            Some(timer) => timer.is_timed_out = true,
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<J::Reply> {
        self.take(J::pop)
    }

    #[inline(always)]
    fn pop_with<T>(&mut self, look: impl FnOnce(&J::Item, &J::Reply) -> T) -> Option<T> {
        self.take(|job| job.pop_with(look))
    }

    #[inline]
    fn len(&self) -> usize {
        (self.timer.as_ref()).map_or_else(|| self.job.len(), |it| it.items.len())
    }

    #[inline(always)]
    fn wants_more(&self) -> bool {
        match &self.timer {
            None => self.job.wants_more(),
            Some(timer) => timer.in_job == timer.items.len() && timer.has_room(&self.job),
        }
    }

    #[inline]
    fn stats(&self) -> Stats {
        let stats = self.job.stats();
        (self.timer.as_ref()).map_or(stats, |it| stats.plus(it.earlier_stats))
    }

    fn memory(&self) -> usize {
        let kept = self.timer.as_ref().map_or(0, |timer| {
            // Those in the job share their rules with its copies.
            let waiting = timer.items.iter().skip(timer.in_job);
            timer.items.capacity() * size_of::<(J::Item, J::Options)>()
                + timer.items.len() * ITEM_BYTES
                + waiting.map(|it| J::weight(&it.0)).sum::<usize>()
        });
        self.job.memory() + kept
    }

    fn helper(&mut self) -> Option<Helper> {
        let helper = self.job.helper()?;
        match &mut self.timer {
            None => Some(helper),
            Some(timer) => Some(timer.timed(helper)),
        }
    }

    #[inline]
    fn weight(item: &J::Item) -> usize {
        J::weight(item)
    }
}
