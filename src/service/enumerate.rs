//! Listing one board's solutions: the operation with many replies for one item.

use std::sync::Arc;

use futures_util::stream::{self, Stream};

use super::local::{Observer, Service};
use super::memory::SizedTask;
use super::spare_memory::{Spare, SpareMemory};
use crate::job::{EnumerateJob, EnumerateOptions, HELPED_LISTING_BYTES, Job, Page, STRIDE, Timed};
use crate::puzzle::Puzzle;
use crate::scheduler::{Helper, Owner, Progress, Task, TaskPanicked};

pub(crate) const DEFAULT_SOLUTION_LIMIT: u64 = 1_000;
/// A page is delivered once its solutions have this many cells: 1,000 classic ones, or about 85 kB.
const PAGE_CELLS: usize = 81_000;

impl Service {
    /// The search runs one page ahead of the reader, and no further. If the pages `are_sent`, that keeps
    /// about a core busy, so a second worker would only take turns with it.
    pub(crate) fn enumerate(
        &self,
        owner: Owner,
        puzzle: Puzzle,
        limit: u64,
        work_limit: u64,
        are_sent: bool,
    ) -> impl Stream<Item = Result<Page, TaskPanicked>> + use<> {
        let has_variants = puzzle.as_board().is_none();
        let may_be_helped = !has_variants && self.scheduler.workers() > 1 + usize::from(are_sent);
        let mut job = self.job::<EnumerateJob>(None);
        job.push(puzzle, EnumerateOptions { limit, work_limit });
        let task = EnumerateTask {
            job,
            observer: Arc::clone(&self.observer),
            spare_for: may_be_helped.then(|| (Arc::clone(&self.spare), owner)),
            spare: None,
            has_variants,
        };
        let running = self.submit(owner, task);
        stream::try_unfold(Some(running), |running| async {
            let Some(mut running) = running else {
                return Ok(None);
            };
            let mut leased = (&mut running).await?;
            let page = leased.task.job.pop().unwrap_or_default();
            if page.end.is_some() {
                return Ok(Some((page, None)));
            }
            running.resume(leased);
            Ok(Some((page, Some(running))))
        })
    }
}

struct EnumerateTask {
    job: Timed<EnumerateJob>,
    observer: Arc<dyn Observer>,
    /// Where to get the memory for what helpers find. Only a classic board may have any.
    spare_for: Option<(Arc<SpareMemory>, Owner)>,
    spare: Option<Spare>,
    has_variants: bool,
}

impl Task for EnumerateTask {
    fn step(&mut self) -> Progress {
        let before = self.job.stats();
        self.job.advance(STRIDE);
        self.observer.searched(self.job.stats().since(before));
        let Page { solutions, end } = self.job.inner().page();
        match solutions.first().map_or(0, |it| it.as_bytes().len()) * solutions.len() {
            _ if end.is_some() => Progress::Deliver,
            0 => Progress::Working,
            1..PAGE_CELLS => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }

    fn helper(&mut self) -> Option<Helper> {
        if self.spare.is_none() {
            let (memory, owner) = self.spare_for.as_ref()?;
            self.spare = Some(memory.take(*owner, HELPED_LISTING_BYTES)?);
        }
        self.job.helper()
    }
}

impl SizedTask for EnumerateTask {
    fn memory(&self) -> usize {
        self.job.memory()
    }

    fn has_variants(&self) -> bool {
        self.has_variants
    }

    fn has_output(&self) -> bool {
        !self.job.inner().page().solutions.is_empty()
    }
}
