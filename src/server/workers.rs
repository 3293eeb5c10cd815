//! The CPU pool: at most `workers` blocking threads, shared between tasks in short slices.
//!
//! A worker is a `spawn_blocking` loop that ends when the queues are empty. It never waits for a
//! caller: a task with output to deliver goes back to its call, which submits it again. The queues
//! need no bound of their own, since each admitted call has a bounded number of tasks.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::fault::Fault;
use super::metrics::Metrics;

/// How long a task runs before the next has its turn, and so how soon a cancelled one stops.
const SLICE: Duration = Duration::from_micros(750);
/// How long a task may keep output from a call that is waiting for it.
const DELIVERY_INTERVAL: Duration = Duration::from_millis(10);

/// CPU work that can stop after any step.
pub(crate) trait Task: Send + 'static {
    /// Works for a fraction of a millisecond.
    fn step(&mut self, metrics: &Metrics) -> Progress;
}

pub(crate) enum Progress {
    /// There is more to do, and nothing to deliver.
    Working,
    /// There is more to do, and some output that could be delivered.
    HasOutput,
    /// The task is finished, or can hold no more output.
    Deliver,
}

#[derive(Clone, Copy)]
pub(crate) enum Priority {
    /// The only work of its call. Its first slice does not queue behind bulk work.
    Prompt,
    Bulk,
}

#[derive(Clone)]
pub(crate) struct Workers(Arc<Pool>);

struct Pool {
    limit: usize,
    queues: Mutex<Queues>,
    metrics: Arc<Metrics>,
}

#[derive(Default)]
struct Queues {
    /// By [`Priority`]. They take turns, so neither can starve the other.
    waiting: [VecDeque<(Box<dyn Job>, Instant)>; 2],
    last_served: usize,
    active_workers: usize,
}

impl Workers {
    pub(crate) fn new(limit: usize, metrics: Arc<Metrics>) -> Self {
        Self(Arc::new(Pool {
            limit,
            queues: Mutex::default(),
            metrics,
        }))
    }

    pub(crate) fn limit(&self) -> usize {
        self.0.limit
    }

    pub(crate) fn busy(&self) -> usize {
        self.0.queues().active_workers
    }

    /// Runs `task` until it has something to deliver. Dropping the result cancels it.
    pub(crate) fn submit<T: Task>(&self, task: T, priority: Priority) -> Running<T> {
        let (reply, result) = oneshot::channel();
        let (is_awaited, now) = (Arc::new(AtomicBool::new(false)), Instant::now());
        let job = Box::new(Submitted {
            task,
            reply,
            is_awaited: Arc::clone(&is_awaited),
            deliver_after: now + DELIVERY_INTERVAL,
        });

        let mut queues = self.0.queues();
        queues.waiting[priority as usize].push_back((job, now));
        if queues.active_workers < self.0.limit {
            queues.active_workers += 1;
            drop(queues);
            let pool = Arc::clone(&self.0);
            tokio::task::spawn_blocking(move || pool.work());
        }
        Running { result, is_awaited }
    }
}

impl Pool {
    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn work(&self) {
        let mut unfinished = None;
        while let Some((job, queued_at)) = self.exchange(unfinished) {
            self.metrics.waited_for_worker(queued_at.elapsed());
            unfinished = job.run_slice(&self.metrics);
        }
    }

    /// Queues `unfinished` and takes the next job. With none left, the worker is retired under
    /// the same lock, so that no submission finds it counted and gone.
    fn exchange(&self, unfinished: Option<Box<dyn Job>>) -> Option<(Box<dyn Job>, Instant)> {
        let mut queues = self.queues();
        let bulk = &mut queues.waiting[Priority::Bulk as usize];
        bulk.extend(unfinished.map(|job| (job, Instant::now())));
        for queue in [1 - queues.last_served, queues.last_served] {
            if let Some(next) = queues.waiting[queue].pop_front() {
                queues.last_served = queue;
                return Some(next);
            }
        }
        queues.active_workers -= 1;
        None
    }
}

/// A [`Submitted`] task of any type.
trait Job: Send {
    /// Returns the job if it needs another slice.
    fn run_slice(self: Box<Self>, metrics: &Metrics) -> Option<Box<dyn Job>>;
}

struct Submitted<T> {
    task: T,
    reply: oneshot::Sender<T>,
    is_awaited: Arc<AtomicBool>,
    deliver_after: Instant,
}

impl<T: Task> Job for Submitted<T> {
    fn run_slice(mut self: Box<Self>, metrics: &Metrics) -> Option<Box<dyn Job>> {
        let slice_end = Instant::now() + SLICE;
        while !self.reply.is_closed() {
            // After a panic the task is dropped unseen, and the dropped reply tells its call.
            let progress = catch_unwind(AssertUnwindSafe(|| self.task.step(metrics))).ok()?;
            let now = Instant::now();
            let deliver = match progress {
                Progress::Working => false,
                Progress::HasOutput => {
                    now >= self.deliver_after && self.is_awaited.load(Ordering::Relaxed)
                }
                Progress::Deliver => true,
            };
            if deliver {
                let _ = self.reply.send(self.task);
                return None;
            }
            if now >= slice_end {
                return Some(self);
            }
        }
        None
    }
}

/// A task on the workers. It resolves to the task itself.
pub(crate) struct Running<T> {
    result: oneshot::Receiver<T>,
    is_awaited: Arc<AtomicBool>,
}

impl<T> Future for Running<T> {
    type Output = Result<T, Fault>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        self.is_awaited.store(true, Ordering::Relaxed);
        Pin::new(&mut self.result).poll(cx).map_err(|_| Fault::Bug)
    }
}
