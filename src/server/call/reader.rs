//! Whole request messages, within the limits on their size, their memory and their pace.
//!
//! Every request is read here, whether tonic decodes it or a handler does.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bytes::Bytes;
use tokio::time::timeout;

use super::buffer::RequestBuffer;
use super::conversion::Converter;
use super::memory::{CallMemory, Grant};
use crate::server::error::CallError;
use crate::server::protocol::{PREFIX_BYTES, gzip};

/// The largest message that needs no share of the budget: 1,000 boards with the longest ids.
const SMALL_MESSAGE_BYTES: usize = 224 * 1024;
/// What a larger one must gain in each stall period. Under half a window, which a caller can
/// always send even while the call is too busy to take it.
const MIN_PROGRESS_BYTES: usize = 100 * 1024;

pub(super) struct RequestReader {
    pub(super) buffer: RequestBuffer,
    pub(super) memory: CallMemory,
    pub(super) converter: Converter,
    max_bytes: usize,
    pub(super) stall: Duration,
    /// Messages begun plus messages finished, so it is odd in the middle of one.
    boundaries: AtomicU64,
}

/// A message, and the memory that was granted for it.
pub(super) struct Message {
    /// With gRPC's prefix, as tonic expects it.
    pub(super) framed: Vec<u8>,
    pub(super) grant: Option<Grant>,
}

impl AsRef<[u8]> for Message {
    fn as_ref(&self) -> &[u8] {
        &self.framed[PREFIX_BYTES..]
    }
}

impl RequestReader {
    pub(super) fn new(
        buffer: RequestBuffer,
        memory: CallMemory,
        converter: Converter,
        max_bytes: usize,
        stall: Duration,
    ) -> Self {
        Self {
            buffer,
            memory,
            converter,
            max_bytes,
            stall,
            boundaries: AtomicU64::new(0),
        }
    }

    /// The number of messages read. `None` in the middle of one.
    pub(super) fn messages_read(&self) -> Option<u64> {
        let boundaries = self.boundaries.load(Ordering::Relaxed);
        boundaries.is_multiple_of(2).then_some(boundaries / 2)
    }

    /// The next message, if it begins within `patience`.
    pub(super) async fn next(&self, patience: Duration) -> Result<Option<Message>, CallError> {
        let (protocol, is_first) = (self.converter.protocol, self.messages_read() == Some(0));
        let mut framed = Vec::new();
        let has_begun = match protocol.has_envelopes() {
            true => self.read(&mut framed, PREFIX_BYTES, patience).await?,
            false => is_first,
        };
        if !has_begun {
            return Ok(None);
        }
        self.boundaries.fetch_add(1, Ordering::Relaxed);
        let (size, is_gzip) = if protocol.has_envelopes() {
            self.fill(&mut framed, PREFIX_BYTES, false).await?;
            let (size, is_gzip) = protocol.read_prefix(&framed)?;
            (Some(size), is_gzip)
        } else {
            framed.resize(PREFIX_BYTES, 0);
            (protocol.content_length, protocol.is_gzip)
        };

        let mut message = self.receive(framed, size, is_gzip).await?;
        // Some clients call an empty message compressed, and leave it empty.
        if is_gzip && !message.as_ref().is_empty() {
            message = self.inflate(message, is_first).await?;
        }
        let Message { framed, mut grant } = message;
        let framed = self.converter.request(framed, is_first).await?;
        grant.iter_mut().for_each(|it| it.shrink_to(framed.len()));
        self.boundaries.fetch_add(1, Ordering::Relaxed);
        Ok(Some(Message { framed, grant }))
    }

    /// Reads a message of `size` after its prefix, or with no size the rest of the request.
    ///
    /// A message that may grow takes the memory for the largest at once. Calls that held some
    /// while they asked for more could wait for each other until all had failed.
    async fn receive(
        &self,
        mut framed: Vec<u8>,
        size: Option<usize>,
        is_gzip: bool,
    ) -> Result<Message, CallError> {
        let maximum = self.max_bytes;
        if let Some(size) = size.filter(|&size| size > maximum) {
            return Err(CallError::TooLarge { size, maximum });
        }
        let (length, may_end) = (PREFIX_BYTES + size.unwrap_or(maximum + 1), size.is_none());
        let first = match size {
            Some(size @ ..=SMALL_MESSAGE_BYTES) => size,
            Some(_) => MIN_PROGRESS_BYTES,
            None => SMALL_MESSAGE_BYTES,
        };
        framed.reserve_exact(size.map_or(0, |_| first));
        let first = length.min(PREFIX_BYTES + first);
        // So a call that waits for memory holds one window in all.
        let mut withheld = None;
        if first < length {
            self.fill(&mut framed, first - MIN_PROGRESS_BYTES, may_end)
                .await?;
            withheld = Some(self.buffer.withhold_window());
        }
        let mut has_more = self.fill(&mut framed, first, may_end).await? && first < length;

        // Shared memory is not granted for a prefix alone, nor kept by a trickle.
        let mut grant = None;
        if has_more {
            let need = size.filter(|_| !is_gzip).unwrap_or(maximum);
            grant = Some(self.wait_for_memory(need).await?);
            framed.reserve_exact(length - framed.len());
        }
        drop(withheld);
        while has_more {
            let goal = length.min(framed.len() + MIN_PROGRESS_BYTES);
            let filled = timeout(self.stall, self.fill(&mut framed, goal, may_end)).await;
            has_more =
                filled.unwrap_or(Err(CallError::StalledWriting(self.stall)))? && goal < length;
        }
        if may_end && framed.len() == length {
            return Err(CallError::GrewTooLarge("the request's body", maximum));
        }
        framed.shrink_to_fit();
        Ok(Message { framed, grant })
    }

    /// It takes the memory that the gzip says it needs. If that is too little, it starts again
    /// with the memory for the largest message.
    async fn inflate(&self, message: Message, is_first: bool) -> Result<Message, CallError> {
        let (maximum, stated) = (self.max_bytes, gzip::stated_size(message.as_ref()));
        let (compressed, mut grant) = (Bytes::from(message.framed), message.grant);
        let mut limit = match grant {
            Some(_) => maximum,
            None => stated.max(SMALL_MESSAGE_BYTES).min(maximum),
        };
        loop {
            if grant.is_none() && limit > SMALL_MESSAGE_BYTES {
                grant = Some(self.wait_for_memory(limit).await?);
            }
            match self
                .converter
                .inflate(compressed.clone(), limit, is_first)
                .await?
            {
                Some(framed) => return Ok(Message { framed, grant }),
                None if limit < maximum => (grant, limit) = (None, maximum),
                None => return Err(CallError::GrewTooLarge("an inflated message", maximum)),
            }
        }
    }

    /// A stream is not refused while its earlier messages hold memory, which they will give back.
    async fn wait_for_memory(&self, size: usize) -> Result<Grant, CallError> {
        loop {
            match self.memory.acquire(size, self.stall).await {
                Err(_) if self.memory.held() > 0 => {}
                result => return result,
            }
        }
    }

    /// False if the request ends short of `length`, which is an error unless it `may_end`.
    async fn fill(
        &self,
        bytes: &mut Vec<u8>,
        length: usize,
        may_end: bool,
    ) -> Result<bool, CallError> {
        while bytes.len() < length {
            if !self.read(bytes, length - bytes.len(), self.stall).await? {
                let cut = || CallError::undecodable("it ends in the middle of a message");
                return may_end.then_some(false).ok_or_else(cut);
            }
        }
        Ok(true)
    }

    async fn read(
        &self,
        into: &mut Vec<u8>,
        wanted: usize,
        patience: Duration,
    ) -> Result<bool, CallError> {
        match timeout(patience, self.buffer.read(into, wanted)).await {
            Ok(read) => read.map_err(|_| CallError::Cancelled),
            Err(_) => Err(CallError::StalledWriting(patience)),
        }
    }
}
