//! One item alone, without the bookkeeping of a chunk.

use std::sync::Arc;
use std::time::Duration;

use super::local::{Observer, Service, advance};
use super::memory::SizedTask;
use super::operation::{Item, Operation, Options, Reply};
use crate::engine::{Solver, Stats};
use crate::job::{Job, Timed};
use crate::scheduler::{Helper, Owner, Progress, Task, TaskPanicked};

impl Service {
    pub(crate) async fn run_one<O: Operation>(
        &self,
        owner: Owner,
        item: Item<O>,
        options: Options<O>,
        time_limit: Option<Duration>,
    ) -> Result<Reply<O>, TaskPanicked> {
        let task = SingleTask::<O> {
            solver: self.solver,
            has_variants: O::weight(&item) > 0,
            job: self.job(time_limit),
            request: Some((item, options)),
            observer: Arc::clone(&self.observer),
            reply: None,
        };
        let reply = self
            .submit(owner, task)
            .await?
            .task
            .reply
            .ok_or(TaskPanicked)?;
        self.observer.answered(O::NAME, O::label(&reply), 1);
        Ok(reply)
    }
}

struct SingleTask<O: Operation> {
    solver: Solver,
    has_variants: bool,
    job: Timed<O>,
    /// Until the first step: all of a job's work belongs on a worker.
    request: Option<(Item<O>, Options<O>)>,
    observer: Arc<dyn Observer>,
    reply: Option<Reply<O>>,
}

impl<O: Operation> Task for SingleTask<O> {
    fn step(&mut self) -> Progress {
        if let Some((item, options)) = self.request.take() {
            #[cfg(test)]
            O::panic_on_cue(&options);
            let mut stats = Stats::default();
            self.reply = O::answer_if_quick(self.solver, &item, &options, &mut stats);
            self.observer.searched(stats);
            if self.reply.is_some() {
                return Progress::Deliver;
            }
            self.job.push(item, options);
        }
        advance(&mut self.job, &*self.observer);
        self.reply = self.job.pop();
        match self.reply {
            Some(_) => Progress::Deliver,
            None => Progress::Working,
        }
    }

    fn helper(&mut self) -> Option<Helper> {
        self.job.helper()
    }
}

impl<O: Operation> SizedTask for SingleTask<O> {
    fn memory(&self) -> usize {
        self.job.memory()
    }

    fn has_variants(&self) -> bool {
        self.has_variants
    }

    fn has_output(&self) -> bool {
        self.reply.is_some()
    }
}
