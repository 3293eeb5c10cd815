//! Reading the input into batches, on a thread that may block.

use std::fmt::Display;
use std::sync::Arc;

use tokio::sync::mpsc::Sender;

use super::records::{Entry, Records, Renderer};
use crate::cli::input::{Name, Source};
use crate::formats::explicit::Row;
use crate::puzzle::Puzzle;
use crate::service::{Batch, Item, Operation, Options};

/// Batches grow from this size. Each is a part of what came before it, so that however short the
/// input and however hard its boards, all workers have work until near the end.
const FIRST_BATCH: usize = 64;
/// A batch ends early once its ids and variants take this much, which bounds the memory under way.
const MAX_BATCH_BYTES: usize = 256 << 10;

/// What is read for the operation `O`, which may take only some of it: a classic board, say.
pub(crate) trait ReadFor<O: Operation>: TryInto<Item<O>, Error: Display> {}

impl<O: Operation, T: TryInto<Item<O>, Error: Display>> ReadFor<O> for T {}

/// The entries behind one argument, or one pair of them.
pub(crate) trait Input {
    type Item;

    /// An error, which is one line for the user, ends the input.
    fn next_entry(&mut self) -> Result<Option<Entry<Self::Item>>, String>;

    /// The source that its entries' lines are in.
    fn name(&self) -> &Arc<Name>;

    /// Whether the next entry may be long in coming, so that those before it should be answered.
    fn may_wait(&self) -> bool;

    /// About how many bytes there are up to `line`, which is that of the last entry or higher.
    fn bytes_up_to(&self, line: u64) -> u64;
}

impl Input for Source {
    type Item = Puzzle;

    #[inline(always)]
    fn next_entry(&mut self) -> Result<Option<Entry<Puzzle>>, String> {
        let entry = |row: Row| Entry {
            line: row.line,
            id: row.id,
            item: row.board,
        };
        Ok(self.next().transpose()?.map(entry))
    }

    fn name(&self) -> &Arc<Name> {
        &self.name
    }

    #[inline]
    fn may_wait(&self) -> bool {
        Self::may_wait(self)
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        Self::bytes_up_to(self, line)
    }
}

/// Where the entries of a batch are.
pub(super) struct Span {
    pub(super) name: Arc<Name>,
    pub(super) lines: Vec<u64>,
    /// Of all inputs, up to the last of these lines.
    pub(super) bytes: u64,
}

/// A batch, or why an input cannot be read beyond the last one.
pub(super) type Fed<R> = Result<(Records<R>, Span), String>;

pub(super) struct Feed<R: Renderer> {
    renderer: R,
    options: Options<R::Operation>,
    has_id: bool,
    sender: Sender<Fed<R>>,
    entries_read: usize,
    /// The size of the inputs that are finished.
    bytes_read: u64,
}

impl<R: Renderer> Feed<R> {
    pub(super) fn new(
        renderer: R,
        options: Options<R::Operation>,
        has_id: bool,
        sender: Sender<Fed<R>>,
    ) -> Self {
        Self {
            renderer,
            options,
            has_id,
            sender,
            entries_read: 0,
            bytes_read: 0,
        }
    }

    /// Ends with the inputs, or when nobody wants more.
    pub(super) fn run(
        mut self,
        mut inputs: impl Iterator<Item: Input<Item: ReadFor<R::Operation>>>,
    ) {
        inputs.try_for_each(|input| self.send_all(input));
    }

    fn send_all(&mut self, mut input: impl Input<Item: ReadFor<R::Operation>>) -> Option<()> {
        loop {
            let size = (self.entries_read / 4).clamp(FIRST_BATCH, Records::<R>::MAX_CHUNK);
            let mut entries = Vec::with_capacity(size);
            let has_more = fill::<R::Operation>(&mut entries, size, &mut input);
            self.entries_read = self.entries_read.saturating_add(entries.len());
            if let Some(last) = entries.last() {
                let span = Span {
                    name: Arc::clone(input.name()),
                    lines: entries.iter().map(|entry| entry.line).collect(),
                    bytes: self.bytes_read + input.bytes_up_to(last.line),
                };
                // A chunk may be made of a thousand short batches.
                entries.shrink_to_fit();
                let records = Records {
                    renderer: self.renderer,
                    options: self.options.clone(),
                    name: Arc::clone(input.name()),
                    has_id: self.has_id,
                    entries: entries.into_iter(),
                };
                self.sender.blocking_send(Ok((records, span))).ok()?;
            }
            match has_more {
                Ok(true) => continue,
                Ok(false) => {}
                Err(trouble) => self.sender.blocking_send(Err(trouble)).ok()?,
            }
            self.bytes_read += input.bytes_up_to(u64::MAX);
            return Some(());
        }
    }
}

/// Returns whether the input may have more. The entries before an error are sound.
fn fill<O: Operation>(
    entries: &mut Vec<Entry<Item<O>>>,
    size: usize,
    input: &mut impl Input<Item: ReadFor<O>>,
) -> Result<bool, String> {
    let mut bytes = 0;
    while let Some(Entry { line, id, item }) = input.next_entry()? {
        let item = item.and_then(|it| it.try_into().map_err(|cause| cause.to_string()));
        bytes += id.as_ref().map_or(0, |id| id.text().len()) + item.as_ref().map_or(0, O::weight);
        entries.push(Entry { line, id, item });
        if entries.len() == size || bytes > MAX_BATCH_BYTES || input.may_wait() {
            return Ok(true);
        }
    }
    Ok(false)
}
