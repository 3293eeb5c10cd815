//! Reading the input into batches, on a thread that may block.

use std::cell::RefCell;
use std::fmt::Display;
use std::mem;
use std::rc::Rc;
use std::sync::Arc;

use tokio::sync::mpsc::Sender;

use super::records::{Entry, Records, Renderer};
use crate::cli::input::{Name, Source};
use crate::cli::watched::Flush;
use crate::formats::Record;
use crate::job::Job;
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

    /// Has `flush` called before each read that may wait, so that the entries so far are answered.
    fn before_waiting(&self, flush: &Flush);

    /// About how many bytes there are up to `line`, which is that of the last entry or higher.
    fn bytes_up_to(&self, line: u64) -> u64;
}

impl Input for Source {
    type Item = Puzzle;

    #[inline(always)]
    fn next_entry(&mut self) -> Result<Option<Entry<Puzzle>>, String> {
        let Some(Record {
            line, board, id, ..
        }) = self.next().transpose()?
        else {
            return Ok(None);
        };
        let item = board.map_err(describe);
        Ok(Some(Entry { line, id, item }))
    }

    fn name(&self) -> &Arc<Name> {
        &self.name
    }

    fn before_waiting(&self, flush: &Flush) {
        self.watch().before_waiting(flush);
    }

    fn bytes_up_to(&self, line: u64) -> u64 {
        self.watch().bytes_up_to(line)
    }
}

#[cold]
fn describe(cause: impl Display) -> String {
    cause.to_string()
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
    /// The next batch, and the bytes of its ids and variants.
    entries: Vec<Entry<Item<R::Operation>>>,
    batch_bytes: usize,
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
            entries: Vec::new(),
            batch_bytes: 0,
        }
    }

    /// Ends with the inputs, or when nobody wants more.
    pub(super) fn run(self, mut inputs: impl Iterator<Item: Input<Item: ReadFor<R::Operation>>>) {
        let feed = Rc::new(RefCell::new(self));
        inputs.try_for_each(|input| Self::send_all(&feed, input));
    }

    fn send_all(
        feed: &Rc<RefCell<Self>>,
        mut input: impl Input<Item: ReadFor<R::Operation>>,
    ) -> Option<()> {
        let name = Arc::clone(input.name());
        let (waiting, its_name) = (Rc::clone(feed), Arc::clone(&name));
        let flush: Flush = Rc::new(move || _ = waiting.borrow_mut().send(&its_name, 0));
        input.before_waiting(&flush);
        let end = loop {
            match input.next_entry() {
                Ok(Some(entry)) => {
                    let (line, mut feed) = (entry.line, feed.borrow_mut());
                    if feed.add(entry) {
                        feed.send(&name, input.bytes_up_to(line))?;
                    }
                }
                end => break end,
            }
        };
        // The entries before an error are sound.
        let (bytes, mut feed) = (input.bytes_up_to(u64::MAX), feed.borrow_mut());
        feed.send(&name, bytes)?;
        feed.bytes_read += bytes;
        end.err().map_or(Some(()), |trouble| {
            feed.sender.blocking_send(Err(trouble)).ok()
        })
    }

    /// Returns whether the batch is full.
    #[inline(always)]
    fn add(&mut self, Entry { line, id, item }: Entry<impl ReadFor<R::Operation>>) -> bool {
        let size = (self.entries_read / 4).clamp(FIRST_BATCH, Records::<R>::MAX_CHUNK);
        if self.entries.is_empty() {
            self.entries.reserve_exact(size);
        }
        let item = item.and_then(|it| it.try_into().map_err(describe));
        self.batch_bytes += id.as_ref().map_or(0, |id| id.text().len())
            + item.as_ref().map_or(0, <R::Operation as Job>::weight);
        self.entries.push(Entry { line, id, item });
        self.entries.len() >= size || self.batch_bytes > MAX_BATCH_BYTES
    }

    /// Sends the batch, which ends so many `bytes` into its input. `None` if nobody wants more.
    fn send(&mut self, name: &Arc<Name>, bytes: u64) -> Option<()> {
        let mut entries = mem::take(&mut self.entries);
        if entries.is_empty() {
            return Some(());
        }
        (self.entries_read, self.batch_bytes) =
            (self.entries_read.saturating_add(entries.len()), 0);
        let span = Span {
            name: Arc::clone(name),
            lines: entries.iter().map(|entry| entry.line).collect(),
            bytes: self.bytes_read + bytes,
        };
        // A chunk may be made of a thousand short batches.
        entries.shrink_to_fit();
        let records = Records {
            renderer: self.renderer,
            options: self.options.clone(),
            name: Arc::clone(name),
            has_id: self.has_id,
            entries: entries.into_iter(),
        };
        self.sender.blocking_send(Ok((records, span))).ok()
    }
}
