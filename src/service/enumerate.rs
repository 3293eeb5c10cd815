//! Listing one board's solutions: the operation with many replies for one item.

use std::mem;
use std::sync::Arc;

use futures_util::stream::{self, Stream};

use super::local::{Observer, Service};
use crate::engine::Answer;
use crate::puzzle::{FullGrid, Puzzle};
use crate::scheduler::{Helper, Owner, Progress, Task, TaskPanicked};
use crate::variant_engine::PuzzleEnumeration;

pub(crate) const DEFAULT_SOLUTION_LIMIT: u64 = 1_000;
/// A page is delivered once its solutions have this many cells: 1,000 classic ones, or about 85 kB.
const PAGE_CELLS: usize = 81_000;

/// The next solutions, in row-major order.
pub(crate) struct Page {
    pub(crate) solutions: Vec<FullGrid>,
    /// On the last page: as [`PuzzleEnumeration::answer`].
    pub(crate) end: Option<Answer<FullGrid>>,
}

impl Service {
    /// The search runs one page ahead of the reader, and no further.
    pub(crate) fn enumerate(
        &self,
        owner: Owner,
        puzzle: Puzzle,
        limit: u64,
        work_limit: u64,
    ) -> impl Stream<Item = Result<Page, TaskPanicked>> + use<> {
        let task = EnumerateTask {
            enumeration: self.solver.enumerate_puzzle(puzzle, limit, work_limit),
            found: Vec::new(),
            observer: Arc::clone(&self.observer),
        };
        let running = self.scheduler.submit(owner, task);
        stream::try_unfold(Some(running), |running| async {
            let Some(mut running) = running else {
                return Ok(None);
            };
            let mut task = (&mut running).await?;
            let page = Page {
                solutions: mem::take(&mut task.found),
                end: task.enumeration.answer().cloned(),
            };
            if page.end.is_some() {
                return Ok(Some((page, None)));
            }
            running.resume(task);
            Ok(Some((page, Some(running))))
        })
    }
}

struct EnumerateTask {
    enumeration: PuzzleEnumeration,
    found: Vec<FullGrid>,
    observer: Arc<dyn Observer>,
}

impl Task for EnumerateTask {
    fn step(&mut self) -> Progress {
        let before = self.enumeration.stats();
        self.enumeration.advance(&mut self.found);
        self.observer
            .searched(self.enumeration.stats().since(before));
        match self.found.first().map_or(0, |it| it.as_bytes().len()) * self.found.len() {
            _ if self.enumeration.answer().is_some() => Progress::Deliver,
            0 => Progress::Working,
            1..PAGE_CELLS => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }

    fn helper(&mut self) -> Option<Helper> {
        self.enumeration.helper()
    }
}
