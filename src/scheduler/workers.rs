//! The workers: `spawn_blocking` loops that run slices, and end when nothing is waiting.
//!
//! Blocking work cannot be aborted, and a runtime waits for it when it shuts down. So a task is cut
//! into slices, and is dropped between two of them once nobody wants it. A worker never waits for
//! a caller: a task with output goes back to its call, which resumes it. The queue needs no bound
//! of its own, since each admitted call has a bounded number of tasks.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use tokio::sync::oneshot;

use super::fair_queue::{Aged, Arrival, FairQueue, SLICE};
use super::owner::Owner;

/// How long a task may keep output from a call that is waiting for it.
const DELIVERY_INTERVAL: Duration = Duration::from_millis(10);

/// CPU work that can stop after any step.
pub(crate) trait Task: Send + 'static {
    /// Works for a fraction of a millisecond.
    fn step(&mut self) -> Progress;
}

pub(crate) enum Progress {
    /// There is more to do, and nothing to deliver.
    Working,
    /// There is more to do, and some output that could be delivered.
    HasOutput,
    /// The task is finished, or can hold no more output.
    Deliver,
}

#[derive(Debug, thiserror::Error)]
#[error("the work failed; this is a bug")]
pub(crate) struct TaskPanicked;

/// One for each core. It counts a cgroup's CPU limit, rounded down, and ignores a CPU request.
pub(crate) fn default_workers() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

/// Clones share their workers. It must be used inside a Tokio runtime.
#[derive(Clone)]
pub(crate) struct Scheduler(Arc<Inner>);

struct Inner {
    workers: usize,
    tasks_submitted: AtomicU64,
    state: Mutex<State>,
    on_wait: Box<dyn Fn(Duration) + Send + Sync>,
}

struct State {
    waiting: FairQueue<Waiting>,
    busy_workers: usize,
}

struct Waiting {
    owner: Owner,
    number: u64,
    since: Instant,
    task: Box<dyn AnyTask>,
}

impl Aged for Waiting {
    fn number(&self) -> u64 {
        self.number
    }
}

impl Scheduler {
    /// `on_wait` is told how long each slice waited for a worker.
    pub(crate) fn new(workers: usize, on_wait: impl Fn(Duration) + Send + Sync + 'static) -> Self {
        let state = State {
            waiting: FairQueue::new(),
            busy_workers: 0,
        };
        Self(Arc::new(Inner {
            workers,
            tasks_submitted: AtomicU64::new(0),
            state: Mutex::new(state),
            on_wait: Box::new(on_wait),
        }))
    }

    pub(crate) fn workers(&self) -> usize {
        self.0.workers
    }

    pub(crate) fn busy_workers(&self) -> usize {
        self.state().busy_workers
    }

    /// Runs `task` until it has something to deliver. Dropping the result cancels it.
    pub(crate) fn submit<T: Task>(&self, owner: Owner, task: T) -> Running<T> {
        let number = self.0.tasks_submitted.fetch_add(1, Ordering::Relaxed);
        self.enqueue(owner, number, task, Arrival::New)
    }

    fn enqueue<T: Task>(&self, owner: Owner, number: u64, task: T, arrival: Arrival) -> Running<T> {
        let (reply, result) = oneshot::channel();
        let (is_awaited, since) = (Arc::new(AtomicBool::new(false)), Instant::now());
        let task = Box::new(Submitted {
            task,
            reply,
            is_awaited: Arc::clone(&is_awaited),
            deliver_after: since + DELIVERY_INTERVAL,
        });

        let mut state = self.state();
        let waiting = Waiting {
            owner,
            number,
            since,
            task,
        };
        state.waiting.push(owner, waiting, arrival);
        if state.busy_workers < self.0.workers {
            state.busy_workers += 1;
            drop(state);
            let scheduler = self.clone();
            tokio::task::spawn_blocking(move || scheduler.work());
        }
        Running {
            scheduler: self.clone(),
            owner,
            number,
            result,
            is_awaited,
            has_ended: false,
        }
    }

    fn work(&self) {
        let mut state = self.state();
        while let Some(Waiting {
            owner,
            number,
            since,
            task,
        }) = state.waiting.pop()
        {
            drop(state);
            let start = Instant::now();
            (self.0.on_wait)(start - since);
            let unfinished = task.run_until(start + SLICE);
            let since = Instant::now();

            state = self.state();
            if let Some(task) = unfinished {
                let waiting = Waiting {
                    owner,
                    number,
                    since,
                    task,
                };
                state.waiting.push(owner, waiting, Arrival::Resumed);
            }
            state.waiting.charge(owner, since - start);
        }
        // Under the same lock as the last look, so that no new task finds it counted and gone.
        state.busy_workers -= 1;
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A [`Submitted`] task of any type.
trait AnyTask: Send {
    /// Returns the task if it needs another slice.
    fn run_until(self: Box<Self>, end: Instant) -> Option<Box<dyn AnyTask>>;
}

struct Submitted<T> {
    task: T,
    reply: oneshot::Sender<T>,
    is_awaited: Arc<AtomicBool>,
    deliver_after: Instant,
}

impl<T: Task> AnyTask for Submitted<T> {
    fn run_until(mut self: Box<Self>, end: Instant) -> Option<Box<dyn AnyTask>> {
        while !self.reply.is_closed() {
            // After a panic the task is dropped unseen, and the dropped reply tells its call.
            let progress = catch_unwind(AssertUnwindSafe(|| self.task.step())).ok()?;
            let now = Instant::now();
            let delivers = match progress {
                Progress::Working => false,
                Progress::HasOutput => {
                    now >= self.deliver_after && self.is_awaited.load(Ordering::Relaxed)
                }
                Progress::Deliver => true,
            };
            if delivers {
                let _ = self.reply.send(self.task);
                return None;
            }
            if now >= end {
                return Some(self);
            }
        }
        None
    }
}

/// A task on the workers. It resolves to the task itself.
pub(crate) struct Running<T> {
    scheduler: Scheduler,
    owner: Owner,
    number: u64,
    result: oneshot::Receiver<T>,
    is_awaited: Arc<AtomicBool>,
    has_ended: bool,
}

impl<T: Task> Running<T> {
    /// Runs again the `task` that this has delivered. It keeps its place among its call's tasks.
    pub(crate) fn resume(&mut self, task: T) {
        *self = self
            .scheduler
            .enqueue(self.owner, self.number, task, Arrival::Resumed);
    }
}

impl<T> Future for Running<T> {
    type Output = Result<T, TaskPanicked>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        self.is_awaited.store(true, Ordering::Relaxed);
        let result = ready!(Pin::new(&mut self.result).poll(cx));
        self.has_ended = true;
        Poll::Ready(result.map_err(|_| TaskPanicked))
    }
}

/// A waiting task is dropped at once, since others may need its memory before its turn comes.
impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        if !self.has_ended {
            self.result.close();
            let mut state = self.scheduler.state();
            let cancelled = state
                .waiting
                .remove(self.owner, |it| it.number == self.number);
            drop(state);
            drop(cancelled);
        }
    }
}
