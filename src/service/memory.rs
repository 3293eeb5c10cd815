//! Holding a task back until the memory for its next step is granted.
//!
//! A task may hold its *allowance* with no grant. For more it has a [`Lease`], which it resizes
//! between steps. If that would take a wait, the task goes back to its call, which waits and then
//! resumes it. So no worker waits, and the search goes on just as it would have.
//!
//! A call waits only for the task that it is polling, which in a bulk run is the oldest chunk.

use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, ready};

use futures_util::FutureExt;
use futures_util::future::BoxFuture;

use crate::scheduler::{Helper, Owner, Progress, Running, Scheduler, Task, TaskPanicked};

/// Where the tasks of one call get their memory.
pub(crate) trait CallBudget: Send + Sync {
    /// Of no bytes yet.
    fn lease(&self) -> Box<dyn Lease>;
}

/// The size of a lease.
#[derive(Clone, Copy)]
pub(crate) struct Need {
    pub(crate) bytes: usize,
    /// Their searches may go on to need a hundred times as much.
    pub(crate) is_for_variants: bool,
}

/// Some memory, until it is dropped.
pub(crate) trait Lease: Send {
    /// Makes it meet `need`, unless that would take a wait. Less never does.
    fn try_resize(&mut self, need: Need) -> bool;

    /// Waits until it meets `need`. If that takes too long, the budget ends the call.
    fn resize(&mut self, need: Need) -> BoxFuture<'_, ()>;
}

/// What one task may hold.
#[derive(Clone)]
pub(super) struct Allowance {
    pub(super) bytes: usize,
    /// For any more.
    pub(super) budget: Arc<dyn CallBudget>,
}

/// A task that knows its memory.
pub(crate) trait SizedTask: Task {
    /// As [`Job::memory`](crate::job::Job::memory), for its next step.
    fn memory(&self) -> usize;

    fn has_variants(&self) -> bool;

    /// Whether it has results, which should not wait for memory.
    fn has_output(&self) -> bool;
}

/// A lease is a multiple of this, and shrinks only by several, so that few steps change it.
const LEASE_UNIT: usize = 32 * 1024;

/// A task with its memory.
pub(crate) struct Leased<T> {
    pub(super) task: T,
    /// `None` where memory is not limited.
    allowance: Option<Allowance>,
    /// After the task, so that it is dropped after what it stands for.
    lease: Option<Box<dyn Lease>>,
    leased_bytes: usize,
    /// The lease that its next step needs, if that was not to be had.
    lacking: Option<Need>,
}

impl<T: SizedTask> Leased<T> {
    /// Fits the lease to the next step. An error is the size that it must wait for.
    fn fit(&mut self) -> Result<(), Need> {
        let Some(Allowance { bytes, budget }) = &self.allowance else {
            return Ok(());
        };
        let needed = self.task.memory().saturating_sub(*bytes);
        let slack = 4 * LEASE_UNIT + needed / 8;
        if !(needed..=needed + slack).contains(&self.leased_bytes) {
            let wanted = Need {
                bytes: (needed + needed / 32).next_multiple_of(LEASE_UNIT),
                is_for_variants: self.task.has_variants(),
            };
            let lease = self.lease.get_or_insert_with(|| budget.lease());
            if !lease.try_resize(wanted) {
                return Err(wanted);
            }
            self.leased_bytes = wanted.bytes;
        }
        Ok(())
    }

    async fn wait_for(mut self, need: Need) -> Self {
        if let Some(lease) = &mut self.lease {
            lease.resize(need).await;
        }
        self.leased_bytes = need.bytes;
        self
    }
}

impl<T: SizedTask> Task for Leased<T> {
    fn step(&mut self) -> Progress {
        self.lacking = self.fit().err();
        if self.lacking.is_some() {
            return Progress::Deliver;
        }
        let progress = self.task.step();
        if matches!(progress, Progress::Deliver) && self.leased_bytes > 0 {
            // It may lie here for long, so it gives back what it is done with.
            let _ = self.fit();
        }
        progress
    }

    fn helper(&mut self) -> Option<Helper> {
        self.task.helper()
    }
}

/// As [`Running`], for a task that may wait for memory on its way.
pub(crate) struct RunningLeased<T> {
    running: Running<Leased<T>>,
    waiting: Option<BoxFuture<'static, Leased<T>>>,
}

impl<T: SizedTask> RunningLeased<T> {
    pub(super) fn submit(
        scheduler: &Scheduler,
        owner: Owner,
        task: T,
        allowance: Option<Allowance>,
    ) -> Self {
        let leased = Leased {
            task,
            allowance,
            lease: None,
            leased_bytes: 0,
            lacking: None,
        };
        Self {
            running: scheduler.submit(owner, leased),
            waiting: None,
        }
    }

    pub(super) fn resume(&mut self, leased: Leased<T>) {
        self.running.resume(leased);
    }
}

impl<T: SizedTask> Future for RunningLeased<T> {
    type Output = Result<Leased<T>, TaskPanicked>;

    fn poll(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Self::Output> {
        loop {
            if let Some(waiting) = &mut self.waiting {
                let leased = ready!(waiting.poll_unpin(cx));
                self.waiting = None;
                self.running.resume(leased);
            }
            let leased = ready!(self.running.poll_unpin(cx))?;
            match leased.lacking.filter(|_| !leased.task.has_output()) {
                Some(need) => self.waiting = Some(leased.wait_for(need).boxed()),
                None => return Poll::Ready(Ok(leased)),
            }
        }
    }
}
