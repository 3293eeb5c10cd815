//! The request side of a call: whole gRPC messages, in bounded memory.
//!
//! Bytes wait here until a message is asked for, and only then does the caller get window for
//! more. A large message must first be granted its size from the server's memory quota.

use std::convert::Infallible;
use std::future::poll_fn;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use bytes::{Buf, Bytes, BytesMut};
use futures_util::stream::{self, BoxStream, StreamExt, TryStreamExt};
use http_body::Frame;
use http_body_util::StreamBody;
use tokio::time::timeout;
use tonic::Status;

use crate::server::Shared;
use crate::server::fault::Fault;
use crate::server::methods::{Kind, Method, Service};
use crate::server::quota::Permit;

/// A flag for compression, then the length as a big-endian `u32`.
const PREFIX_BYTES: usize = 5;
/// The largest message that needs no share of the quota: 1,000 boards with the longest ids.
const SMALL_MESSAGE_BYTES: usize = 224 * 1024;
/// What a larger one must gain in each stall period. Under half a window, which a caller can
/// always send even while the call is too busy to take it.
const LEAST_PROGRESS_BYTES: usize = 100 * 1024;
/// The largest request to the health and reflection services.
const HOUSEKEEPING_BYTES: usize = 4 * 1024;

#[derive(Clone)]
pub(in crate::server) struct Inbox(Arc<Inner>);

struct Inner {
    shared: Arc<Shared>,
    method: Method,
    arrivals: Mutex<Arrivals>,
    is_mid_message: AtomicBool,
}

struct Arrivals {
    stream: h2::RecvStream,
    /// At most one flow-control window.
    unread: BytesMut,
    end: Option<End>,
    /// Usually the call's own task, but the reflection service reads from one that it spawns.
    reader: Option<Waker>,
    /// The quota of a message that was handed to tonic, which may keep it for the whole call.
    lent: Option<Permit>,
}

#[derive(Clone, Copy)]
enum End {
    Finished,
    Reset,
}

/// A message with its prefix, and the quota that covers it.
struct Message(Vec<u8>, Option<Permit>);

impl AsRef<[u8]> for Message {
    fn as_ref(&self) -> &[u8] {
        &self.0[PREFIX_BYTES..]
    }
}

impl Arrivals {
    fn receive(&mut self, cx: &mut Context<'_>) {
        while self.end.is_none()
            && let Poll::Ready(next) = self.stream.poll_data(cx)
        {
            match next {
                Some(Ok(data)) => self.unread.extend_from_slice(&data),
                Some(Err(_)) => self.end = Some(End::Reset),
                None => self.end = Some(End::Finished),
            }
            let reader = self.reader.take();
            if let Some(other) = reader.filter(|reader| !reader.will_wake(cx.waker())) {
                other.wake();
            }
        }
    }

    /// Moves up to `wanted` bytes to `into`. False if the caller has finished.
    fn poll_read(
        &mut self,
        cx: &mut Context<'_>,
        into: &mut Vec<u8>,
        wanted: usize,
    ) -> Poll<Result<bool, Fault>> {
        let count = wanted.min(self.unread.len());
        Poll::Ready(match (count, self.end) {
            (_, Some(End::Reset)) => Err(Fault::Cancelled),
            (0, Some(End::Finished)) => Ok(false),
            (0, None) => {
                self.reader = Some(cx.waker().clone());
                return Poll::Pending;
            }
            _ => {
                into.extend_from_slice(&self.unread[..count]);
                self.unread.advance(count);
                let released = self.stream.flow_control().release_capacity(count);
                released.map(|()| true).map_err(|_| Fault::Cancelled)
            }
        })
    }
}

impl Inbox {
    pub(super) fn new(shared: Arc<Shared>, method: Method, stream: h2::RecvStream) -> Self {
        let arrivals = Mutex::new(Arrivals {
            stream,
            unread: BytesMut::new(),
            end: None,
            reader: None,
            lent: None,
        });
        Self(Arc::new(Inner {
            shared,
            method,
            arrivals,
            is_mid_message: AtomicBool::new(false),
        }))
    }

    /// Takes frames from h2 as they arrive, even while no message is wanted. There each frame
    /// costs hundreds of bytes, however small; here only its length. A task that also reads the
    /// messages must poll this first. Dropping it cancels the reader.
    pub(super) async fn receive(&self) -> Infallible {
        scopeguard::defer! {
            let mut arrivals = self.arrivals();
            (arrivals.end, arrivals.unread, arrivals.lent) = (Some(End::Reset), BytesMut::new(), None);
            if let Some(reader) = arrivals.reader.take() {
                reader.wake();
            }
        }
        poll_fn(|cx| {
            self.arrivals().receive(cx);
            Poll::Pending
        })
        .await
    }

    /// Returns once the caller has stopped sending. It is given no more window.
    pub(super) async fn discard_rest(&self) {
        while let Some(Ok(_)) = poll_fn(|cx| self.arrivals().stream.poll_data(cx)).await {}
    }

    /// The payloads of the messages. Each holds its share of the quota until it is dropped. The
    /// wait between messages is the reader's to bound.
    pub(in crate::server) fn messages(&self) -> BoxStream<'static, Result<Bytes, Fault>> {
        let next = |inbox: Self| async move {
            let message = inbox.next(Duration::MAX).await?;
            Ok(message.map(|message| (Bytes::from_owner(message), inbox)))
        };
        stream::try_unfold(self.clone(), next).boxed()
    }

    pub(in crate::server) fn is_mid_message(&self) -> bool {
        self.0.is_mid_message.load(Ordering::Relaxed)
    }

    /// The messages as a request body for tonic.
    pub(super) fn body(&self) -> tonic::body::Body {
        let next = |(inbox, is_first): (Self, bool)| async move {
            let message = inbox.next(inbox.0.shared.limits.stall).await?;
            if inbox.0.method.kind != Kind::Bidirectional && message.is_some() != is_first {
                return Err(Fault::undecodable("this method takes exactly one message"));
            }
            Ok(message.map(|Message(bytes, permit)| {
                inbox.arrivals().lent = permit;
                (Frame::data(Bytes::from(bytes)), (inbox, false))
            }))
        };
        let frames = stream::try_unfold((self.clone(), true), next);
        tonic::body::Body::new(StreamBody::new(frames.map_err(Status::from)))
    }

    /// The next message, if it begins within `patience`.
    async fn next(&self, patience: Duration) -> Result<Option<Message>, Fault> {
        let Shared { limits, memory, .. } = &*self.0.shared;
        let mut bytes = Vec::new();
        if !self.read(&mut bytes, PREFIX_BYTES, patience).await? {
            return Ok(None);
        }
        self.0.is_mid_message.store(true, Ordering::Relaxed);
        self.fill(&mut bytes, PREFIX_BYTES).await?;
        let mut prefix = bytes.as_slice();
        let (is_compressed, size) = (prefix.get_u8() != 0, prefix.get_u32() as usize);

        let maximum = match self.0.method.service {
            Service::Sudoku => limits.message_bytes,
            _ => HOUSEKEEPING_BYTES,
        };
        if is_compressed {
            return Err(Fault::Compressed);
        }
        if size > maximum {
            return Err(Fault::TooLarge { size, maximum });
        }
        let (length, mut permit) = (PREFIX_BYTES + size, None);
        bytes.reserve_exact(size.min(SMALL_MESSAGE_BYTES));
        self.fill(&mut bytes, length.min(PREFIX_BYTES + SMALL_MESSAGE_BYTES))
            .await?;

        // Shared memory is not granted for a prefix alone, nor kept by a trickle.
        if bytes.len() < length {
            permit = Some(memory.wait_for(size, limits.stall).await?);
            bytes.reserve_exact(length - bytes.len());
        }
        while bytes.len() < length {
            let goal = length.min(bytes.len() + LEAST_PROGRESS_BYTES);
            let filled = timeout(limits.stall, self.fill(&mut bytes, goal)).await;
            filled.unwrap_or(Err(Fault::StalledWriting(limits.stall)))?;
        }
        self.0.is_mid_message.store(false, Ordering::Relaxed);
        Ok(Some(Message(bytes, permit)))
    }

    async fn fill(&self, bytes: &mut Vec<u8>, length: usize) -> Result<(), Fault> {
        while bytes.len() < length {
            if !self
                .read(bytes, length - bytes.len(), self.0.shared.limits.stall)
                .await?
            {
                return Err(Fault::undecodable("it ends in the middle of a message"));
            }
        }
        Ok(())
    }

    async fn read(
        &self,
        into: &mut Vec<u8>,
        wanted: usize,
        patience: Duration,
    ) -> Result<bool, Fault> {
        let read = poll_fn(|cx| self.arrivals().poll_read(cx, into, wanted));
        timeout(patience, read)
            .await
            .unwrap_or(Err(Fault::StalledWriting(patience)))
    }

    fn arrivals(&self) -> MutexGuard<'_, Arrivals> {
        self.0
            .arrivals
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }
}
