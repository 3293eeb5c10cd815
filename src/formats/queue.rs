//! The records that are ready to be handed out.

use std::collections::VecDeque;

use super::error::Cause;
use super::record::Record;

/// How many places with no board are held back before the first board.
const MAX_DEFERRED_MISSING: usize = 1024;

#[derive(Default)]
pub(super) struct RecordQueue {
    records: VecDeque<Record>,
    started: bool,
    /// The lines of the places with no board that have come before the first record.
    deferred_missing: Vec<u64>,
}

impl RecordQueue {
    pub(super) fn push(&mut self, record: Record) {
        if !self.started {
            self.started = true;
            let missing = |line| Record::damaged(line, Cause::Missing.into());
            self.records
                .extend(self.deferred_missing.drain(..).map(missing));
        }
        self.records.push_back(record);
    }

    /// [`Self::push`] for the fast path, which runs only after the first record.
    #[inline]
    pub(super) fn push_after_start(&mut self, record: Record) {
        self.records.push_back(record);
    }

    pub(super) fn push_damage(&mut self, line: u64, cause: Cause) {
        self.push(Record::damaged(line, cause.into()));
    }

    /// Notes a place with nothing like a board in it. That is damage in a file of boards, but a
    /// file of nothing else just holds no board.
    pub(super) fn push_missing(&mut self, line: u64) {
        if self.started || self.deferred_missing.len() == MAX_DEFERRED_MISSING {
            self.push_damage(line, Cause::Missing);
        } else {
            self.deferred_missing.push(line);
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<Record> {
        self.records.pop_front()
    }

    #[inline]
    pub(super) fn len(&self) -> usize {
        self.records.len()
    }

    /// Whether there has been any record.
    pub(super) fn has_started(&self) -> bool {
        self.started
    }
}
