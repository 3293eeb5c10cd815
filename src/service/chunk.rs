//! A run of consecutive entries: the unit of bulk work.
//!
//! It hands out the items, and puts their replies back among the settled entries, so that every
//! entry gets one result, in its place.

use std::collections::VecDeque;
use std::mem;
use std::ops::Range;
use std::time::Duration;

use super::batch::{Answered, Batch, Entry};
use super::operation::{Item, Operation, Options, Reply};
use super::tally::{Label, Tally};

/// A chunk takes no more batches once it keeps this much of them alive.
pub(super) const MAX_SHARED_BYTES: usize = 128 * 1024;

/// The next results, in order.
pub(crate) struct Delivery<T> {
    pub(crate) output: T,
    pub(crate) tally: Tally,
}

pub(crate) struct Chunk<B: Batch> {
    /// Each with the index after its last entry, and kept until that entry is written.
    batches: VecDeque<(B, u64)>,
    /// How many of `batches` are wholly read.
    batches_read: usize,
    pub(super) shared_bytes: usize,
    pub(super) has_large_entries: bool,
    /// The entries that are read and not yet written.
    pending: VecDeque<Entry<B>>,
    /// The indices of the entries not yet written.
    unwritten: Range<u64>,
    output: Option<B::Output>,
    tally: Tally,
}

impl<B: Batch> Chunk<B> {
    pub(super) fn new(first_index: u64) -> Self {
        Self {
            batches: VecDeque::new(),
            batches_read: 0,
            shared_bytes: 0,
            has_large_entries: false,
            pending: VecDeque::new(),
            unwritten: first_index..first_index,
            output: None,
            tally: Tally::default(),
        }
    }

    /// Adds a batch that is not empty.
    pub(super) fn push(&mut self, batch: B) {
        self.unwritten.end += batch.len() as u64;
        self.shared_bytes += batch.shared_bytes();
        self.has_large_entries |= batch.has_large_entries();
        self.batches.push_back((batch, self.unwritten.end));
    }

    /// Whether it may take part of one more batch.
    pub(super) fn has_room(&self) -> bool {
        self.shared_bytes < MAX_SHARED_BYTES
    }

    /// That of all its batches.
    pub(super) fn time_limit(&self) -> Option<Duration> {
        self.batches.front()?.0.time_limit()
    }

    /// Whether `batch` may share a job with the others.
    pub(super) fn accepts(&self, batch: &B) -> bool {
        self.batches.is_empty() || batch.time_limit() == self.time_limit()
    }

    /// The number of entries that have no result yet.
    pub(crate) fn len(&self) -> usize {
        (self.unwritten.end - self.unwritten.start) as usize
    }

    pub(super) fn unread(&self) -> usize {
        self.len() - self.pending.len()
    }

    /// Reads one entry, and hands it to `take` unless it is settled. False if none is left.
    #[inline]
    pub(crate) fn read(
        &mut self,
        take: impl FnOnce(Item<B::Operation>, Options<B::Operation>),
    ) -> bool {
        let Some((batch, _)) = self.batches.get_mut(self.batches_read) else {
            return false;
        };
        let options = batch.options().clone();
        #[cfg(test)]
        B::Operation::panic_on_cue(&options);
        self.pending
            .push_back(batch.read(|item| take(item, options)));
        self.batches_read += usize::from(batch.len() == 0);
        true
    }

    /// Writes the next result if its entry is settled, and returns whether it was.
    #[inline]
    pub(crate) fn write_if_settled(&mut self) -> bool {
        let Some(settled) = self.pending.front_mut().and_then(|(_, it)| it.take()) else {
            return false;
        };
        self.write(B::label(&settled), Err(settled));
        true
    }

    /// Writes the result of the oldest item. The settled entries before it must be written.
    #[inline]
    pub(crate) fn write_reply(&mut self, item: &Item<B::Operation>, reply: &Reply<B::Operation>) {
        self.write(B::Operation::label(reply), Ok((item, reply)));
    }

    #[inline(always)]
    fn write(&mut self, label: Label, result: Answered<B>) {
        let entries = self.len();
        let (tag, _) = self.pending.pop_front().expect("its entry was read");
        let (batch, end) = &self.batches[0];
        let output = self.output.get_or_insert_with(|| B::new_output(entries));
        batch.write(output, self.unwritten.start, tag, result);
        self.tally.add(label, 1);
        self.unwritten.start += 1;
        if self.unwritten.start == *end {
            self.batches.pop_front();
            self.batches_read -= 1;
        }
    }

    pub(crate) fn has_output(&self) -> bool {
        self.output.is_some()
    }

    #[inline]
    pub(super) fn output_bytes(&self) -> usize {
        self.output.as_ref().map_or(0, B::output_bytes)
    }

    /// The results written since the last delivery.
    pub(crate) fn deliver(&mut self) -> Delivery<B::Output> {
        Delivery {
            output: self.output.take().unwrap_or_default(),
            tally: mem::take(&mut self.tally),
        }
    }
}
