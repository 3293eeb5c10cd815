//! Listing one board's solutions: the operation with many replies for one item.

use std::mem;
use std::sync::Arc;

use futures_util::stream::{self, Stream};

use super::local::{Observer, Service};
use crate::board::{Board, Solution};
use crate::engine::{Answer, Enumeration, STRIDE};
use crate::scheduler::{Owner, Progress, Task, TaskPanicked};

pub(crate) const DEFAULT_SOLUTION_LIMIT: u64 = 1_000;
/// A page is delivered once it has this many, about 85 kB.
const PAGE_SOLUTIONS: usize = 1_000;

/// The next solutions, in row-major order.
pub(crate) struct Page {
    pub(crate) solutions: Vec<Solution>,
    /// On the last page: as [`Enumeration::answer`].
    pub(crate) end: Option<Answer>,
}

impl Service {
    /// The search runs one page ahead of the reader, and no further.
    pub(crate) fn enumerate(
        &self,
        owner: Owner,
        board: Board,
        limit: u64,
        work_limit: u64,
    ) -> impl Stream<Item = Result<Page, TaskPanicked>> + use<> {
        let task = EnumerateTask {
            enumeration: self.solver.enumerate(board, limit, work_limit),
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
    enumeration: Enumeration,
    found: Vec<Solution>,
    observer: Arc<dyn Observer>,
}

impl Task for EnumerateTask {
    fn step(&mut self) -> Progress {
        let before = self.enumeration.stats();
        self.found.extend(self.enumeration.advance(STRIDE));
        self.observer
            .searched(self.enumeration.stats().since(before));
        match self.found.len() {
            _ if self.enumeration.answer().is_some() => Progress::Deliver,
            0 => Progress::Working,
            1..PAGE_SOLUTIONS => Progress::HasOutput,
            _ => Progress::Deliver,
        }
    }
}
