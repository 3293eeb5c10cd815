//! Running operations on this process's workers.

use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use futures_util::FutureExt;
use web_time::Instant;

use super::batch::Batch;
use super::bulk::Executor;
use super::chunk::{Chunk, Delivery, MAX_SHARED_BYTES};
use super::memory::{Allowance, CallBudget, RunningLeased, SizedTask};
use super::operation::Operation;
use super::spare_memory::{BYTES_PER_WORKER, Spare, SpareMemory};
use super::tally::Label;
use crate::engine::{Solver, Stats};
use crate::job::{Job, READ_AHEAD, REFILL_STRIDE, Timed};
use crate::scheduler::{
    Helper, Owner, Progress, Scheduler, StartWorker, Task, TaskPanicked, on_blocking_pool,
};

/// What the job of a chunk may hold with no lease: enough to solve classic boards.
pub(crate) const CHUNK_ALLOWANCE: usize = 320 * 1024;
/// The most input that a chunk keeps alive, apart from messages that have memory of their own.
const CHUNK_INPUT_BYTES: usize = MAX_SHARED_BYTES + 224 * 1024;
/// What a job gains by reading a classic entry, and by reading large ones until it wants no more.
const ENTRY_BYTES: usize = 512;
const LARGE_ENTRIES_BYTES: usize = 64 * 1024;
/// How long a step may go on reading large entries.
const READING_TIME: Duration = Duration::from_micros(250);
/// One to run, and one to go on with while that is delivered.
const CHUNKS_PER_WORKER: usize = 2;
/// A chunk should take this long, so that waking a worker, and idle lanes at its end, cost little.
const WORTHWHILE_TIME: Duration = Duration::from_millis(3);
/// And this long once every worker has a chunk, since a larger one then keeps none of them idle.
const WORTHWHILE_TIME_WHEN_BUSY: Duration = Duration::from_millis(10);

/// Is told of all the work, for metrics. `()` ignores it.
pub(crate) trait Observer: Send + Sync + 'static {
    /// A slice waited this long for a worker.
    fn waited(&self, _time: Duration) {}

    fn searched(&self, _work: Stats) {}

    fn answered(&self, _operation: &'static str, _label: Label, _count: u64) {}
}

impl Observer for () {}

/// The operations, on one set of workers. Clones share them.
#[derive(Clone)]
pub(crate) struct Service {
    pub(super) solver: Solver,
    pub(super) scheduler: Scheduler,
    pub(super) observer: Arc<dyn Observer>,
    pub(super) spare: Arc<SpareMemory>,
    allowance: Option<Allowance>,
    time_limit: Option<Duration>,
}

impl Service {
    /// Its workers are threads of the blocking pool of the Tokio runtime that it is used in.
    pub(crate) fn new(solver: Solver, workers: usize, observer: Arc<dyn Observer>) -> Self {
        Self::with_threads(solver, workers, on_blocking_pool, observer)
    }

    pub(crate) fn with_threads(
        solver: Solver,
        workers: usize,
        start: StartWorker,
        observer: Arc<dyn Observer>,
    ) -> Self {
        let of_waits = Arc::clone(&observer);
        Self {
            solver,
            scheduler: Scheduler::new(workers, start, move |time| of_waits.waited(time)),
            observer,
            spare: SpareMemory::new(workers * BYTES_PER_WORKER),
            allowance: None,
            time_limit: None,
        }
    }

    /// Sets the worker time for each item that asks for no limit of its own, in every operation.
    pub(crate) fn with_time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
    }

    /// Lowers the memory for work that only makes calls faster.
    pub(crate) fn with_spare_limit(self, bytes: usize) -> Self {
        let spare = SpareMemory::new(bytes.min(self.scheduler.workers() * BYTES_PER_WORKER));
        Self { spare, ..self }
    }

    /// The same workers for one call. Its task may hold `bytes`, and gets any more from `budget`.
    pub(crate) fn within(&self, bytes: usize, budget: Arc<dyn CallBudget>) -> Self {
        Self {
            allowance: Some(Allowance { bytes, budget }),
            ..self.clone()
        }
    }

    /// Runs the one task that a call may always have.
    pub(super) fn submit<T: SizedTask>(&self, owner: Owner, task: T) -> RunningLeased<T> {
        RunningLeased::submit(&self.scheduler, owner, task, self.allowance.clone())
    }

    /// A job for items that ask for `time_limit`.
    pub(super) fn job<J: Job<Item: Clone>>(&self, time_limit: Option<Duration>) -> Timed<J> {
        Timed::with_limit(self.solver, time_limit.or(self.time_limit), Instant::now)
    }

    pub(crate) fn scheduler(&self) -> &Scheduler {
        &self.scheduler
    }

    /// The executor for one bulk run.
    pub(crate) fn workers(&self, owner: Owner) -> Workers {
        Workers {
            service: self.clone(),
            owner,
            spare: None,
            last_cost: None,
        }
    }

    /// A chunk that runs beside another of its call has `spare` memory.
    fn submit_chunk<B: Batch>(
        &self,
        owner: Owner,
        chunk: Chunk<B>,
        mut spare: Option<Spare>,
    ) -> RunningLeased<ChunkTask<B>> {
        let mut allowance = self.allowance.clone();
        if let Some(spare) = &mut spare {
            spare.give_back(CHUNK_INPUT_BYTES.saturating_sub(chunk.shared_bytes));
            allowance
                .iter_mut()
                .for_each(|it| it.bytes = CHUNK_ALLOWANCE);
        }
        let cost = Cost {
            entries: chunk.len(),
            time: Duration::ZERO,
            output_bytes: 0,
        };
        let task = ChunkTask {
            job: self.job(chunk.time_limit()),
            chunk,
            observer: Arc::clone(&self.observer),
            cost,
            has_variants: false,
            _spare: spare,
        };
        RunningLeased::submit(&self.scheduler, owner, task, allowance)
    }
}

/// Advances `job` by one stride, and reports the work.
pub(super) fn advance(job: &mut impl Job, observer: &dyn Observer) {
    let before = job.stats();
    job.advance(REFILL_STRIDE);
    observer.searched(job.stats().since(before));
}

/// What a chunk has taken.
#[derive(Clone, Copy)]
struct Cost {
    entries: usize,
    time: Duration,
    output_bytes: usize,
}

pub(crate) struct ChunkTask<B: Batch> {
    chunk: Chunk<B>,
    job: Timed<B::Operation>,
    observer: Arc<dyn Observer>,
    cost: Cost,
    /// Among the entries that were read.
    has_variants: bool,
    _spare: Option<Spare>,
}

impl<B: Batch> ChunkTask<B> {
    /// Gives the job what it wants, and returns whether that left time to work on it.
    #[inline]
    fn read(&mut self, start: Instant) -> bool {
        let Self { chunk, job, .. } = self;
        if !chunk.has_large_entries {
            while job.wants_more() && chunk.read(|item, it| job.push(item, it)) {}
            return true;
        }
        while job.wants_more()
            && chunk.read(|item, it| {
                self.has_variants |= B::Operation::weight(&item) > 0;
                job.push(item, it);
            })
        {
            if start.elapsed() >= READING_TIME {
                return false;
            }
        }
        true
    }

    fn is_full(&self) -> bool {
        self.chunk.output_bytes() >= B::MAX_OUTPUT_BYTES
    }

    /// Writes the next result, if it is ready.
    #[inline]
    fn write_next(&mut self) -> bool {
        let Self { chunk, job, .. } = self;
        chunk.write_if_settled()
            || job
                .pop_with(|item, it| chunk.write_reply(item, it))
                .is_some()
    }

    fn deliver(&mut self) -> Delivery<B::Output> {
        self.cost.output_bytes += self.chunk.output_bytes();
        let delivery = self.chunk.deliver();
        for (label, count) in delivery.tally.iter() {
            self.observer.answered(B::Operation::NAME, label, count);
        }
        delivery
    }
}

impl<B: Batch> Task for ChunkTask<B> {
    fn step(&mut self) -> Progress {
        let start = Instant::now();
        if self.read(start) {
            advance(&mut self.job, &*self.observer);
        }
        while !self.is_full() && self.write_next() {}
        self.cost.time += start.elapsed();

        if self.chunk.len() == 0 || self.is_full() {
            Progress::Deliver
        } else if self.chunk.has_output() {
            Progress::HasOutput
        } else {
            Progress::Working
        }
    }

    fn helper(&mut self) -> Option<Helper> {
        self.job.helper()
    }
}

impl<B: Batch> SizedTask for ChunkTask<B> {
    /// Its input and output are not counted here: each call has room for those of one chunk.
    fn memory(&self) -> usize {
        let to_read = (self.chunk.unread()).min(READ_AHEAD.saturating_sub(self.job.len()));
        let large = usize::from(self.chunk.has_large_entries && to_read > 0);
        self.job.memory() + to_read * ENTRY_BYTES + large * LARGE_ENTRIES_BYTES
    }

    fn has_variants(&self) -> bool {
        self.has_variants
    }

    fn has_output(&self) -> bool {
        self.chunk.has_output()
    }
}

/// Answers the chunks of one bulk run on the workers of a [`Service`].
pub(crate) struct Workers {
    service: Service,
    owner: Owner,
    /// For the next chunk, between taking room and starting it.
    spare: Option<Spare>,
    /// Of the last chunk that ended.
    last_cost: Option<Cost>,
}

impl<B: Batch> Executor<B> for Workers {
    type Running = RunningLeased<ChunkTask<B>>;
    type Error = TaskPanicked;

    fn take_room(&mut self, running: usize) -> bool {
        if running >= CHUNKS_PER_WORKER * self.service.scheduler.workers() {
            return false;
        }
        if running > 0 {
            let bytes = CHUNK_INPUT_BYTES + CHUNK_ALLOWANCE + B::MAX_OUTPUT_BYTES;
            self.spare = self.service.spare.take(self.owner, bytes);
        }
        running == 0 || self.spare.is_some()
    }

    /// A batch is spread over all the workers, unless that leaves each too little to do.
    fn chunk_size(&self, batch_len: usize, running: usize) -> usize {
        let workers = self.service.scheduler.workers();
        let time = if running < workers {
            WORTHWHILE_TIME
        } else {
            WORTHWHILE_TIME_WHEN_BUSY
        };
        let mut size = batch_len.div_ceil(workers).max(B::Operation::MIN_CHUNK);
        if let Some(last) = self.last_cost {
            let worthwhile = time.div_duration_f64(last.time) * last.entries as f64;
            // A chunk whose output is full does nothing until it is the oldest.
            let fitting = B::MAX_OUTPUT_BYTES * last.entries / last.output_bytes.max(1);
            size = size.max(worthwhile as usize).min(fitting - fitting / 16);
        }
        size.clamp(1, B::MAX_CHUNK)
    }

    fn start(&mut self, chunk: Chunk<B>) -> Self::Running {
        self.service
            .submit_chunk(self.owner, chunk, self.spare.take())
    }

    fn poll_delivery(
        &mut self,
        running: &mut Self::Running,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Delivery<B::Output>, TaskPanicked>> {
        let mut leased = ready!(running.poll_unpin(cx))?;
        let task = &mut leased.task;
        let delivery = task.deliver();
        if task.chunk.len() > 0 {
            running.resume(leased);
        } else {
            self.last_cost = Some(task.cost);
        }
        Poll::Ready(Ok(delivery))
    }

    fn return_room(&mut self, _running: usize) {
        self.spare = None;
    }
}
