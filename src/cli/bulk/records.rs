//! Records of a file as a [`Batch`], whose results are text.

use std::sync::Arc;
use std::vec;

use crate::cli::input::{Location, Name};
use crate::cli::output::Text;
use crate::formats::Id;
use crate::proto::Remote;
use crate::service::{self, Answered, Batch, Item, Label, Operation, Options, Reply};

/// Writes the results of one operation.
pub(crate) trait Renderer: Copy + Send + 'static {
    type Operation: Operation;
    /// How the operation is sent to a server.
    type Request: Remote<Operation = Self::Operation>;

    /// What an item is called in summaries.
    const NOUN: &str = "board";

    /// What comes before the first result.
    fn header(self, _has_id: bool) -> &'static str {
        ""
    }

    /// Whether results with this label leave the exit code at 0.
    fn is_success(self, label: Label) -> bool {
        label.is_success
    }

    /// Whether the run ends with a summary, however short it was.
    fn wants_summary(self) -> bool {
        false
    }

    /// What the summary says after its counts.
    fn summary(self) -> String {
        String::new()
    }

    fn reply(
        self,
        text: &mut Text,
        at: Location,
        item: &Item<Self::Operation>,
        reply: &Reply<Self::Operation>,
    );

    fn malformed(self, text: &mut Text, at: Location, cause: &str);
}

/// An item of a file, or why there is none at its line.
pub(crate) struct Entry<T> {
    pub(crate) line: u64,
    pub(crate) id: Option<Box<Id>>,
    pub(crate) item: Result<T, String>,
}

/// Consecutive entries of one input.
pub(super) struct Records<R: Renderer> {
    pub(super) renderer: R,
    pub(super) options: Options<R::Operation>,
    pub(super) name: Arc<Name>,
    pub(super) has_id: bool,
    pub(super) entries: vec::IntoIter<Entry<Item<R::Operation>>>,
}

impl<R: Renderer> Batch for Records<R> {
    type Operation = R::Operation;
    /// Its line and id.
    type Tag = (u64, Option<Box<Id>>);
    type Settled = String;
    type Output = Text;

    /// So many that a hand-off between threads costs a board next to nothing.
    const MAX_CHUNK: usize = 2048;
    const MAX_OUTPUT_BYTES: usize = 1 << 20;

    fn len(&self) -> usize {
        self.entries.len()
    }

    fn options(&self) -> &Options<R::Operation> {
        &self.options
    }

    fn split_front(&mut self, count: usize) -> Self {
        let front: Vec<_> = self.entries.by_ref().take(count).collect();
        Self {
            renderer: self.renderer,
            options: self.options.clone(),
            name: Arc::clone(&self.name),
            has_id: self.has_id,
            entries: front.into_iter(),
        }
    }

    #[inline]
    fn read(&mut self, take: impl FnOnce(Item<R::Operation>)) -> service::Entry<Self> {
        let Entry { line, id, item } = self.entries.next().expect("an entry is left");
        ((line, id), item.map(take).err())
    }

    #[inline]
    fn write(&self, text: &mut Text, _: u64, (line, id): Self::Tag, result: Answered<Self>) {
        let at = self.name.at(line).with_id(id.as_deref(), self.has_id);
        match result {
            Ok((item, reply)) => self.renderer.reply(text, at, item, reply),
            Err(cause) => self.renderer.malformed(text, at, &cause),
        }
    }

    fn output_bytes(text: &Text) -> usize {
        text.len()
    }

    /// A solution on each line.
    fn new_output(entries: usize) -> Text {
        Text::with_capacity(entries * 82)
    }
}
