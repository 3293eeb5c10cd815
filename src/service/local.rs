//! Running operations on this process's workers.

use std::sync::Arc;
use std::task::{Context, Poll, ready};
use std::time::{Duration, Instant};

use futures_util::FutureExt;

use super::batch::Batch;
use super::bulk::Executor;
use super::chunk::{Chunk, Delivery};
use super::operation::Operation;
use super::spare_chunks::{SpareChunk, SpareChunks};
use super::tally::Label;
use crate::engine::{Solver, Stats};
use crate::job::{Job, REFILL_STRIDE, Timed};
use crate::scheduler::{Helper, Owner, Progress, Running, Scheduler, Task, TaskPanicked};

/// Chunks that any call may have under way. Each further one needs a [`SpareChunk`].
const OWN_CHUNKS: usize = 2;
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
    spare_chunks: Arc<SpareChunks>,
    time_limit: Option<Duration>,
}

impl Service {
    pub(crate) fn new(solver: Solver, workers: usize, observer: Arc<dyn Observer>) -> Self {
        let of_waits = Arc::clone(&observer);
        Self {
            solver,
            scheduler: Scheduler::new(workers, move |time| of_waits.waited(time)),
            observer,
            spare_chunks: Arc::new(SpareChunks::new(workers)),
            time_limit: None,
        }
    }

    /// Sets the worker time for each item that asks for no limit of its own, in every operation.
    pub(crate) fn with_time_limit(self, time_limit: Option<Duration>) -> Self {
        Self { time_limit, ..self }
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
            spare_chunks: Vec::new(),
            last_cost: None,
        }
    }

    fn submit<B: Batch>(&self, owner: Owner, chunk: Chunk<B>) -> Running<ChunkTask<B>> {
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
        };
        self.scheduler.submit(owner, task)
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
}

impl<B: Batch> ChunkTask<B> {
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
        while self.job.wants_more() && self.chunk.read(|item, it| self.job.push(item, it)) {}
        advance(&mut self.job, &*self.observer);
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

/// Answers the chunks of one bulk run on the workers of a [`Service`].
pub(crate) struct Workers {
    service: Service,
    owner: Owner,
    spare_chunks: Vec<SpareChunk>,
    /// Of the last chunk that ended.
    last_cost: Option<Cost>,
}

impl<B: Batch> Executor<B> for Workers {
    type Running = Running<ChunkTask<B>>;
    type Error = TaskPanicked;

    fn take_room(&mut self, running: usize) -> bool {
        if running >= CHUNKS_PER_WORKER * self.service.scheduler.workers() {
            return false;
        }
        if running == OWN_CHUNKS + self.spare_chunks.len() {
            let spare = self.service.spare_chunks.take(self.owner);
            self.spare_chunks.extend(spare);
        }
        running < OWN_CHUNKS + self.spare_chunks.len()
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
        self.service.submit(self.owner, chunk)
    }

    fn poll_delivery(
        &mut self,
        running: &mut Self::Running,
        cx: &mut Context<'_>,
    ) -> Poll<Result<Delivery<B::Output>, TaskPanicked>> {
        let mut task = ready!(running.poll_unpin(cx))?;
        let delivery = task.deliver();
        if task.chunk.len() > 0 {
            running.resume(task);
        } else {
            self.last_cost = Some(task.cost);
        }
        Poll::Ready(Ok(delivery))
    }

    fn return_room(&mut self, running: usize) {
        self.spare_chunks
            .truncate(running.saturating_sub(OWN_CHUNKS));
    }
}
