//! Work that is written as an `async` function, and calls [`pause`](sudokud_core::pause::pause)
//! between its steps.

use std::pin::Pin;
use std::task::{Context, Poll, Waker};

use super::owner::Owner;
use super::workers::{Progress, Scheduler, Task, TaskPanicked};

pub(crate) struct Steps<T> {
    work: Pin<Box<dyn Future<Output = T> + Send>>,
    result: Option<T>,
}

impl<T: Send + 'static> Steps<T> {
    pub(crate) fn new(work: impl Future<Output = T> + Send + 'static) -> Self {
        Self {
            work: Box::pin(work),
            result: None,
        }
    }

    /// Runs the steps that are left, if there are any, on the workers.
    pub(crate) async fn finish(
        mut self,
        scheduler: &Scheduler,
        owner: Owner,
    ) -> Result<T, TaskPanicked> {
        if self.result.is_none() {
            self = scheduler.submit(owner, self).await?;
        }
        self.result.ok_or(TaskPanicked)
    }
}

impl<T: Send + 'static> Task for Steps<T> {
    fn step(&mut self) -> Progress {
        let context = &mut Context::from_waker(Waker::noop());
        let Poll::Ready(result) = self.work.as_mut().poll(context) else {
            return Progress::Working;
        };
        self.result = Some(result);
        Progress::Deliver
    }
}
