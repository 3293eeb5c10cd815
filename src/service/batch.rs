//! The form in which an operation's items come, and in which its results go.

use std::convert::Infallible;
use std::time::Duration;
use std::vec;

use super::operation::{Item, Operation, Options, Reply};
use super::tally::Label;

/// Consecutive entries with the same options. An entry is an item, or is *settled* as it is read,
/// mostly by being malformed.
///
/// Entries are read and results are written by whoever does the work, so that both run on all
/// cores, in the cache that needs them.
pub(crate) trait Batch: Sized + Send + 'static {
    type Operation: Operation;
    /// What a result needs to know of its entry, such as an id or a line.
    type Tag: Send;
    type Settled: Send;
    type Output: Default + Send;

    /// The most entries in a chunk.
    const MAX_CHUNK: usize;
    /// A chunk pauses when it has this much to deliver.
    const MAX_OUTPUT_BYTES: usize;

    /// The number of unread entries.
    fn len(&self) -> usize;

    /// The memory that it keeps alive, if that can be out of proportion to its entries.
    fn shared_bytes(&self) -> usize {
        0
    }

    /// Whether an entry may take long to read, or much memory once it is.
    fn has_large_entries(&self) -> bool {
        false
    }

    fn options(&self) -> &Options<Self::Operation>;

    /// For each entry, if it asks for its own.
    fn time_limit(&self) -> Option<Duration> {
        None
    }

    /// Takes the next `count` entries, which are fewer than all.
    fn split_front(&mut self, count: usize) -> Self;

    /// Reads the next entry, of which there must be one. An item goes to `take`: returning it
    /// would copy it while its bytes are fresh, which stalls the CPU.
    fn read(&mut self, take: impl FnOnce(Item<Self::Operation>)) -> Entry<Self>;

    fn label(_settled: &Self::Settled) -> Label {
        Label::MALFORMED
    }

    /// Appends the result of the entry at `index` of the whole run.
    fn write(&self, output: &mut Self::Output, index: u64, tag: Self::Tag, result: Answered<Self>);

    fn output_bytes(output: &Self::Output) -> usize;

    /// An output with room for the usual results of so many entries.
    fn new_output(_entries: usize) -> Self::Output {
        Self::Output::default()
    }
}

/// What is kept of an entry until its result is written.
pub(crate) type Entry<B> = (<B as Batch>::Tag, Option<<B as Batch>::Settled>);

pub(crate) type Answered<'a, B> = Result<
    (
        &'a Item<<B as Batch>::Operation>,
        &'a Reply<<B as Batch>::Operation>,
    ),
    <B as Batch>::Settled,
>;

/// Items as they are, whose results are their replies.
pub(crate) struct Items<O: Operation> {
    items: vec::IntoIter<Item<O>>,
    options: Options<O>,
}

impl<O: Operation> Items<O> {
    pub(crate) fn new(items: Vec<Item<O>>, options: Options<O>) -> Self {
        let items = items.into_iter();
        Self { items, options }
    }
}

impl<O: Operation> Batch for Items<O> {
    type Operation = O;
    type Tag = ();
    type Settled = Infallible;
    type Output = Vec<Reply<O>>;

    const MAX_CHUNK: usize = 1024;
    /// Well below the size of a response, which may be made of one output.
    const MAX_OUTPUT_BYTES: usize = 512 * 1024;

    fn len(&self) -> usize {
        self.items.len()
    }

    fn options(&self) -> &Options<O> {
        &self.options
    }

    fn split_front(&mut self, count: usize) -> Self {
        let front = self.items.by_ref().take(count).collect();
        Self::new(front, self.options.clone())
    }

    fn read(&mut self, take: impl FnOnce(Item<O>)) -> Entry<Self> {
        take(self.items.next().expect("an item is left"));
        ((), None)
    }

    fn write(&self, replies: &mut Self::Output, _: u64, (): (), result: Answered<Self>) {
        let Ok((_, reply)) = result;
        replies.push(reply.clone());
    }

    /// The last reply stands for them all.
    fn output_bytes(replies: &Self::Output) -> usize {
        size_of_val(replies.as_slice()) + replies.len() * replies.last().map_or(0, O::reply_weight)
    }

    fn new_output(entries: usize) -> Self::Output {
        Vec::with_capacity(entries)
    }
}
