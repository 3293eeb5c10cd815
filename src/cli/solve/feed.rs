//! Reading the input into batches.

use std::ffi::OsString;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender};

use super::batch::{Batch, Job, Ticket};
use crate::cli::input::Source;

/// So many that a hand-off between threads costs a board next to nothing.
const MOST_RECORDS: usize = 2048;

pub(super) struct Feed {
    workers: usize,
    empty: Receiver<Batch>,
    jobs: tokio::sync::mpsc::Sender<Job>,
    tickets: SyncSender<Ticket>,
    records_read: usize,
    /// The size of the sources that are finished.
    bytes_read: u64,
}

impl Feed {
    pub(super) fn new(
        workers: usize,
        empty: Receiver<Batch>,
        jobs: tokio::sync::mpsc::Sender<Job>,
        tickets: SyncSender<Ticket>,
    ) -> Self {
        Self {
            workers,
            empty,
            jobs,
            tickets,
            records_read: 0,
            bytes_read: 0,
        }
    }

    /// Ends with the input, or when nobody wants more.
    pub(super) fn run(mut self, inputs: &[OsString]) {
        for (argument, position) in inputs.iter().zip(1..) {
            if self.send_all(Source::open(argument, position)).is_none() {
                return;
            }
        }
    }

    fn send_all(&mut self, mut source: Source) -> Option<()> {
        loop {
            let mut batch = self.empty.recv().ok()?;
            let has_more = self.fill(&mut batch, &mut source);
            let line = batch.records.last().map_or(u64::MAX, |last| last.line);
            batch.bytes_so_far = self.bytes_read + source.bytes_up_to(line);
            batch.name = Arc::clone(&source.name);
            let (job, ticket) = Job::new(batch);
            self.tickets.send(ticket).ok()?;
            self.jobs.blocking_send(job).ok()?;
            if !has_more {
                self.bytes_read += source.bytes_up_to(u64::MAX);
                return Some(());
            }
        }
    }

    /// Returns whether the source may have more.
    ///
    /// A batch is a small part of each worker's share of what came before it. So however short
    /// the input and however hard its boards, all workers have work until near the end.
    fn fill(&mut self, batch: &mut Batch, source: &mut Source) -> bool {
        let size = (1 + self.records_read / (4 * self.workers)).min(MOST_RECORDS);
        while batch.records.len() < size {
            match source.next() {
                Some(Ok(record)) => batch.records.push(record),
                end => {
                    batch.trouble = end.and_then(Result::err);
                    return false;
                }
            }
            self.records_read = self.records_read.saturating_add(1);
            if source.may_wait() {
                break;
            }
        }
        true
    }
}
