//! The workers: loops that run slices, and end when nothing is waiting.
//!
//! Blocking work cannot be aborted, and a runtime waits for it when it shuts down. So a task is cut
//! into slices, and is dropped between two of them once nobody wants it. A worker never waits for
//! a caller: a task with output goes back to its call, which resumes it. The queue needs no bound
//! of its own, since each admitted call has a bounded number of tasks.
//!
//! A worker that would be idle may help a task instead. That is never queued, so it keeps no task
//! waiting for longer than a step, and its owner is not charged.

use std::num::NonZeroUsize;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use tokio::sync::oneshot;
use web_time::Instant;

use super::fair_queue::{Arrival, FairQueue, HasAge, SLICE};
use super::owner::Owner;

/// How long a task may keep output from a call that is waiting for it.
const DELIVERY_INTERVAL: Duration = Duration::from_millis(10);

/// CPU work that can stop after any step.
pub(crate) trait Task: Send + 'static {
    /// Works for a fraction of a millisecond.
    fn step(&mut self) -> Progress;

    /// Some of its work for a worker that is idle. Each call of that is a step, and returns whether
    /// there may be more. It is dropped between two as soon as any task is waiting.
    fn helper(&mut self) -> Option<Helper> {
        None
    }
}

pub(crate) type Helper = Box<dyn FnMut() -> bool + Send>;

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

/// Gives a worker's loop a thread.
pub(crate) type StartWorker = fn(Box<dyn FnOnce() + Send>);

/// It must be called inside a Tokio runtime.
pub(crate) fn on_blocking_pool(worker: Box<dyn FnOnce() + Send>) {
    tokio::task::spawn_blocking(worker);
}

/// Clones share their workers.
#[derive(Clone)]
pub(crate) struct Scheduler(Arc<Inner>);

struct Inner {
    workers: usize,
    start: StartWorker,
    tasks_submitted: AtomicU64,
    queue: Mutex<FairQueue<Waiting>>,
    /// It changes only under the lock of `queue`, and may be read without.
    busy_workers: AtomicUsize,
    on_wait: Box<dyn Fn(Duration) + Send + Sync>,
}

struct Waiting {
    owner: Owner,
    number: u64,
    since: Instant,
    task: Box<dyn AnyTask>,
}

impl HasAge for Waiting {
    fn number(&self) -> u64 {
        self.number
    }
}

impl Scheduler {
    /// `on_wait` is told how long each slice waited for a worker.
    pub(crate) fn new(
        workers: usize,
        start: StartWorker,
        on_wait: impl Fn(Duration) + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(Inner {
            workers,
            start,
            tasks_submitted: AtomicU64::new(0),
            queue: Mutex::new(FairQueue::new()),
            busy_workers: AtomicUsize::new(0),
            on_wait: Box::new(on_wait),
        }))
    }

    pub(crate) fn workers(&self) -> usize {
        self.0.workers
    }

    pub(crate) fn busy_workers(&self) -> usize {
        self.0.busy_workers.load(Ordering::Relaxed)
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

        let mut queue = self.queue();
        let waiting = Waiting {
            owner,
            number,
            since,
            task,
        };
        queue.push(owner, waiting, arrival);
        self.start_worker(queue, None);
        Running {
            scheduler: self.clone(),
            owner,
            number,
            result,
            is_awaited,
            has_ended: false,
        }
    }

    /// Starts one more, unless all are busy.
    fn start_worker(&self, queue: MutexGuard<'_, FairQueue<Waiting>>, helper: Option<Helper>) {
        if self.busy_workers() < self.0.workers {
            self.0.busy_workers.fetch_add(1, Ordering::Relaxed);
            drop(queue);
            let scheduler = self.clone();
            (self.0.start)(Box::new(move || {
                helper.into_iter().for_each(|it| scheduler.help(it));
                scheduler.work();
            }));
        }
    }

    fn help(&self, mut helper: Helper) {
        // The panic of a helper ends no worker. If it spoils its task, that panics in turn.
        while !self.queue().has_waiting()
            && catch_unwind(AssertUnwindSafe(&mut helper)).unwrap_or(false)
        {}
    }

    fn work(&self) {
        let mut queue = self.queue();
        while let Some(waiting) = queue.pop() {
            drop(queue);
            queue = self.run(waiting);
        }
        // Under the same lock as the last look, so that no new task finds it counted and gone.
        self.0.busy_workers.fetch_sub(1, Ordering::Relaxed);
    }

    /// Runs the next slice on this thread, for a program that has no other.
    pub(crate) fn run_slice(&self) {
        let next = self.queue().pop();
        drop(next.map(|waiting| self.run(waiting)));
    }

    /// Runs one slice of a task, and returns with the queue locked.
    fn run(&self, waiting: Waiting) -> MutexGuard<'_, FairQueue<Waiting>> {
        let Waiting {
            owner,
            number,
            since,
            task,
        } = waiting;
        let start = Instant::now();
        (self.0.on_wait)(start - since);
        let unfinished = task.run_until(start + SLICE, self);
        let since = Instant::now();

        let mut queue = self.queue();
        if let Some(task) = unfinished {
            let waiting = Waiting {
                owner,
                number,
                since,
                task,
            };
            queue.push(owner, waiting, Arrival::Resumed);
        }
        queue.charge(owner, since - start);
        queue
    }

    fn queue(&self) -> MutexGuard<'_, FairQueue<Waiting>> {
        self.0.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A [`Submitted`] task of any type.
trait AnyTask: Send {
    /// Returns the task if it needs another slice.
    fn run_until(self: Box<Self>, end: Instant, scheduler: &Scheduler) -> Option<Box<dyn AnyTask>>;
}

struct Submitted<T> {
    task: T,
    reply: oneshot::Sender<T>,
    is_awaited: Arc<AtomicBool>,
    deliver_after: Instant,
}

impl<T: Task> AnyTask for Submitted<T> {
    fn run_until(
        mut self: Box<Self>,
        end: Instant,
        scheduler: &Scheduler,
    ) -> Option<Box<dyn AnyTask>> {
        while !self.reply.is_closed() {
            // After a panic the task is dropped unseen, and the dropped reply tells its call.
            let step = || {
                let progress = self.task.step();
                let is_any_idle = scheduler.busy_workers() < scheduler.workers();
                (progress, is_any_idle.then(|| self.task.helper()).flatten())
            };
            let (progress, helper) = catch_unwind(AssertUnwindSafe(step)).ok()?;
            if helper.is_some() {
                scheduler.start_worker(scheduler.queue(), helper);
            }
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
            let mut queue = self.scheduler.queue();
            let cancelled = queue.remove(self.owner, |it| it.number == self.number);
            drop(queue);
            drop(cancelled);
        }
    }
}
