//! Boards on their way from the input to the output.

use std::collections::VecDeque;
use std::fmt::Display;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, SyncSender};

use super::progress::Tally;
use super::record::Renderer;
use crate::board::Board;
use crate::cli::Failure;
use crate::cli::input::Name;
use crate::cli::output::Text;
use crate::engine::Answer;
use crate::formats::Record;

/// Consecutive records of one source, and what is to be written for them.
#[derive(Default)]
pub(super) struct Batch {
    pub(super) name: Arc<Name>,
    pub(super) records: Vec<Record>,
    /// The input of all sources up to the last of these records.
    pub(super) bytes_so_far: u64,
    /// Why the source cannot be read beyond these records.
    pub(super) trouble: Option<String>,
    pub(super) text: Text,
    pub(super) tally: Tally,
    /// Why `text` stops short, and nothing more will be answered.
    pub(super) failure: Option<Failure>,
}

impl Batch {
    pub(super) fn clear(&mut self) {
        self.records.clear();
        self.tally = Tally::default();
    }
}

/// Where a batch arrives once it is answered.
pub(super) type Ticket = Receiver<Batch>;
pub(super) type JobQueue = tokio::sync::mpsc::Receiver<Job>;

pub(super) struct Job {
    batch: Batch,
    done: SyncSender<Batch>,
}

impl Job {
    pub(super) fn new(batch: Batch) -> (Self, Ticket) {
        let (done, ticket) = mpsc::sync_channel(1);
        (Self { batch, done }, ticket)
    }

    fn hand_over(self) {
        // The writer leaves early if the output is closed.
        let _ = self.done.send(self.batch);
    }
}

/// The jobs of one solver. It gives out their boards, puts the answers, which come in the same
/// order, back among the malformed records, and hands over each job when it is complete.
pub(super) struct Backlog {
    jobs: VecDeque<Job>,
    /// In the oldest job, the first record that is not rendered. It is never a malformed one.
    next: usize,
    /// In the newest job, the first record that is not given out.
    given: usize,
    renderer: Renderer,
}

impl Backlog {
    pub(super) fn new(renderer: Renderer) -> Self {
        Self {
            jobs: VecDeque::new(),
            next: 0,
            given: 0,
            renderer,
        }
    }

    /// Call it only when [`Backlog::next_board`] has no more.
    pub(super) fn add(&mut self, job: Job) {
        self.jobs.push_back(job);
        self.given = 0;
        self.settle();
    }

    /// The next board to solve. A malformed record has none.
    #[inline]
    pub(super) fn next_board(&mut self) -> Option<&Board> {
        let records = &self.jobs.back()?.batch.records[self.given..];
        let mut records = records.iter().inspect(|_| self.given += 1);
        records.find_map(|record| record.board.as_ref().ok())
    }

    #[inline]
    pub(super) fn answer(&mut self, answer: &Answer) {
        if let Some(Job { batch, .. }) = self.jobs.front_mut()
            && let Some(record) = batch.records.get(self.next)
            && let Ok(board) = &record.board
        {
            (self.renderer).answer(&mut batch.text, &batch.name, record.line, board, answer);
            batch.tally.add(answer.outcome);
            self.next += 1;
            self.settle();
        }
    }

    /// Ends the output where the answers end.
    pub(super) fn fail(&mut self, cause: impl Display) {
        if let Some(mut job) = self.jobs.pop_front() {
            let place = job.batch.name.at(job.batch.records[self.next].line);
            let failure = Failure::new(format_args!("{cause}; stopped at {place}"));
            job.batch.failure = Some(failure);
            job.hand_over();
        }
    }

    /// Moves on to the next record that needs an answer.
    #[inline]
    fn settle(&mut self) {
        while let Some(Job { batch, .. }) = self.jobs.front_mut() {
            let Some(record) = batch.records.get(self.next) else {
                self.next = 0;
                self.jobs.pop_front().into_iter().for_each(Job::hand_over);
                continue;
            };
            let Err(damage) = &record.board else {
                return;
            };
            (self.renderer).malformed(&mut batch.text, &batch.name, record.line, damage);
            batch.tally.add_malformed();
            self.next += 1;
        }
    }
}
