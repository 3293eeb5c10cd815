//! Where a call's gzip and JSON are converted: on the workers, at its caller's expense.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bytes::Bytes;
use tokio_util::task::AbortOnDropHandle;

use super::memory::MemoryBudget;
use crate::scheduler::{Owner, Scheduler, Steps, Task};
use crate::server::error::CallError;
use crate::server::methods::Method;
use crate::server::protocol::{
    JsonMessages, PREFIX_BYTES, Protocol, Reply, ReplyForm, gzip, write_prefix,
};

/// The first step for a message of this size is quicker than waking a worker, and is often the
/// only one. So a health check needs no worker.
const TINY_BYTES: usize = 2 * 1024;
/// A conversion that takes no more needs no shared memory.
const SMALL_WORK_BYTES: usize = 64 * 1024;
/// What gzip takes beside its data.
const INFLATER_BYTES: usize = 60 * 1024;
const DEFLATER_BYTES: usize = 384 * 1024;

pub(super) struct Converter {
    scheduler: Scheduler,
    owner: Owner,
    pub(super) protocol: Protocol,
    json: Option<JsonMessages>,
    max_items: usize,
    has_inflated: AtomicBool,
    /// With the longest wait for it.
    memory: (MemoryBudget, Duration),
}

impl Converter {
    pub(super) fn new(
        scheduler: Scheduler,
        owner: Owner,
        protocol: Protocol,
        method: Method,
        max_items: usize,
        memory: (MemoryBudget, Duration),
    ) -> Self {
        // A call's oldest task runs first, so one with its number could wait behind a long count.
        let call = !owner.call;
        Self {
            scheduler,
            owner: Owner { call, ..owner },
            protocol,
            json: protocol.is_json.then(|| JsonMessages::of(method)).flatten(),
            max_items,
            has_inflated: AtomicBool::new(false),
            memory,
        }
    }

    /// Takes and gives a message with room for its prefix. `None` if it passes `limit`.
    pub(super) async fn inflate(
        &self,
        framed: Bytes,
        limit: usize,
        is_first: bool,
    ) -> Result<Option<Vec<u8>>, CallError> {
        self.has_inflated.store(true, Ordering::Relaxed);
        let bytes = INFLATER_BYTES + framed.len();
        self.run(is_first && framed.len() <= TINY_BYTES, bytes, async move {
            let mut plain = vec![0; PREFIX_BYTES];
            let fits = gzip::inflate(&framed[PREFIX_BYTES..], limit, &mut plain).await?;
            Ok(fits.then_some(plain))
        })
        .await
    }

    /// The message as plain gRPC with protobuf.
    ///
    /// Only the first of a call may be converted in place: a window can hold thousands more.
    pub(super) async fn request(
        &self,
        mut framed: Vec<u8>,
        is_first: bool,
    ) -> Result<Vec<u8>, CallError> {
        if let Some(json) = self.json.clone() {
            let (is_tiny, max_items) = (is_first && framed.len() <= TINY_BYTES, self.max_items);
            // The protobuf is no longer than the JSON, but its list doubles. An item may be `{},`.
            let items = max_items.min(framed.len() / 3);
            let bytes = 2 * framed.len() + items * size_of::<&str>();
            let convert = async move {
                let mut protobuf = vec![0; PREFIX_BYTES];
                json.read_request(&framed[PREFIX_BYTES..], max_items, &mut protobuf)
                    .await?;
                protobuf.shrink_to_fit();
                Ok(protobuf)
            };
            framed = self.run(is_tiny, bytes, convert).await?;
        }
        write_prefix(&mut framed, 0);
        Ok(framed)
    }

    /// A handler's `messages`. They are compressed only once a request has been.
    pub(super) async fn reply(&self, messages: Bytes) -> Result<Reply, CallError> {
        let form = ReplyForm {
            protocol: self.protocol,
            json: self.json.clone(),
            compresses: self.protocol.may_compress && self.has_inflated.load(Ordering::Relaxed),
        };
        match form.unchanged(&messages) {
            Some(reply) => Ok(reply),
            None => {
                let deflater =
                    usize::from(form.compresses && messages.len() > SMALL_WORK_BYTES / 4);
                let bytes = messages.len() * self.reply_growth() + deflater * DEFLATER_BYTES;
                self.run(messages.len() <= TINY_BYTES, bytes, form.convert(messages))
                    .await
            }
        }
    }

    /// How many times the memory of its protobuf a reply takes while it is converted.
    pub(super) fn reply_growth(&self) -> usize {
        let binary =
            1 + 3 * usize::from(self.json.is_some()) + usize::from(self.protocol.may_compress);
        // The text is 4/3 of the binary form, and is made from a copy of it.
        binary + 3 * binary * usize::from(self.protocol.replies_in_base64())
    }

    /// Runs `work`, which takes so many `bytes` meanwhile.
    async fn run<T: Send + 'static>(
        &self,
        is_tiny: bool,
        bytes: usize,
        work: impl Future<Output = Result<T, CallError>> + Send + 'static,
    ) -> Result<T, CallError> {
        let mut steps = Steps::new(work);
        if is_tiny {
            steps.step();
        }
        if bytes <= SMALL_WORK_BYTES {
            return steps.finish(&self.scheduler, self.owner).await?;
        }
        // In a task of its own, so that a call which is backed up, and not polled, holds nothing.
        // For the same reason its memory is never reclaimed.
        let (scheduler, owner) = (self.scheduler.clone(), self.owner);
        let (memory, patience) = (self.memory.0.for_call(owner), self.memory.1);
        let converted = AbortOnDropHandle::new(tokio::spawn(async move {
            let _grant = memory.acquire(bytes, patience).await?;
            steps.finish(&scheduler, owner).await?
        }));
        converted.await.map_err(|_| CallError::Bug)?
    }
}
