//! Whole request messages, within the limits on their size, their memory and their pace.
//!
//! Every request is read here, whether tonic decodes it or a handler does.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::time::timeout;

use super::buffer::RequestBuffer;
use super::memory::{CallMemory, Grant};
use crate::server::error::CallError;
use crate::server::protocol::grpc::{PREFIX_BYTES, Protocol};

/// The largest message that needs no share of the budget: 1,000 boards with the longest ids.
const SMALL_MESSAGE_BYTES: usize = 224 * 1024;
/// What a larger one must gain in each stall period. Under half a window, which a caller can
/// always send even while the call is too busy to take it.
const MIN_PROGRESS_BYTES: usize = 100 * 1024;

pub(super) struct RequestReader {
    pub(super) buffer: RequestBuffer,
    pub(super) memory: CallMemory,
    protocol: Protocol,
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
        protocol: Protocol,
        max_bytes: usize,
        stall: Duration,
    ) -> Self {
        Self {
            buffer,
            memory,
            protocol,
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
        let mut framed = Vec::new();
        if !self.read(&mut framed, PREFIX_BYTES, patience).await? {
            return Ok(None);
        }
        self.boundaries.fetch_add(1, Ordering::Relaxed);
        self.fill(&mut framed, PREFIX_BYTES).await?;
        let (size, maximum) = (self.protocol.message_size(&framed)?, self.max_bytes);
        if size > maximum {
            return Err(CallError::TooLarge { size, maximum });
        }
        let (length, mut grant) = (PREFIX_BYTES + size, None);
        framed.reserve_exact(size.min(SMALL_MESSAGE_BYTES));
        self.fill(&mut framed, length.min(PREFIX_BYTES + SMALL_MESSAGE_BYTES))
            .await?;

        // Shared memory is not granted for a prefix alone, nor kept by a trickle.
        if framed.len() < length {
            grant = Some(self.wait_for_memory(size).await?);
            framed.reserve_exact(length - framed.len());
        }
        while framed.len() < length {
            let goal = length.min(framed.len() + MIN_PROGRESS_BYTES);
            let filled = timeout(self.stall, self.fill(&mut framed, goal)).await;
            filled.unwrap_or(Err(CallError::StalledWriting(self.stall)))?;
        }
        self.boundaries.fetch_add(1, Ordering::Relaxed);
        Ok(Some(Message { framed, grant }))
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

    async fn fill(&self, bytes: &mut Vec<u8>, length: usize) -> Result<(), CallError> {
        while bytes.len() < length {
            if !self.read(bytes, length - bytes.len(), self.stall).await? {
                return Err(CallError::undecodable("it ends in the middle of a message"));
            }
        }
        Ok(())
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
