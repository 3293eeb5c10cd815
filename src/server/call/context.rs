//! What a handler sees of its call.

use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll};
use std::time::Duration;

use bytes::Bytes;
use futures_util::FutureExt;
use futures_util::stream::{self, Stream, TryStreamExt};
use http_body::Frame;
use http_body_util::StreamBody;
use tokio::time::{Sleep, sleep};
use tonic::Status;

use super::memory::Grant;
use super::pools::SearchMemory;
use super::reader::{Message, RequestReader};
use crate::proto::RpcKind;
use crate::scheduler::Owner;
use crate::server::error::CallError;
use crate::service::Service;

/// Short, since calls that hold memory for their requests could wait for each other for ever.
const RESPONSE_MEMORY_PATIENCE: Duration = Duration::from_secs(1);

/// It is in the extensions of every request.
#[derive(Clone)]
pub(crate) struct Call(Arc<Inner>);

struct Inner {
    owner: Owner,
    reader: RequestReader,
    searches: Arc<SearchMemory>,
    grants: Mutex<Grants>,
}

#[derive(Default)]
struct Grants {
    /// For a message that was handed to tonic, which may keep it until the handler ends.
    request: Option<Grant>,
    response: Option<Grant>,
}

impl Call {
    pub(super) fn new(owner: Owner, reader: RequestReader, searches: SearchMemory) -> Self {
        let grants = Mutex::default();
        Self(Arc::new(Inner {
            owner,
            reader,
            searches: Arc::new(searches),
            grants,
        }))
    }

    pub(crate) fn owner(&self) -> Owner {
        self.0.owner
    }

    /// The request's messages, each of which holds its memory until it is dropped. A handler that
    /// reads these must leave its request's body alone, and bound the wait with an [`IdleTimer`].
    pub(crate) fn messages(&self) -> impl Stream<Item = Result<Bytes, CallError>> + use<> {
        stream::try_unfold(self.clone(), |call| async move {
            let message = call.reader().next(Duration::MAX).await?;
            Ok(message.map(|message| (Bytes::from_owner(message), call)))
        })
    }

    pub(crate) fn idle_timer(&self, limit: Duration) -> IdleTimer {
        IdleTimer {
            call: self.clone(),
            limit,
            running: None,
        }
    }

    /// Takes memory, or all that the call could get, until the response has left the server.
    pub(crate) async fn reserve_for_response(&self, bytes: usize) -> Result<(), CallError> {
        let RequestReader {
            memory, converter, ..
        } = self.reader();
        // Nobody loses their only call, so no choice of protocol may take the whole budget.
        let attainable = memory.attainable();
        let converted = (bytes * converter.reply_growth()).min(attainable / 3);
        let bytes = bytes.max(converted).min(attainable);
        if bytes > 0 {
            let grant = memory.acquire(bytes, RESPONSE_MEMORY_PATIENCE).await?;
            self.grants().response = Some(grant);
        }
        Ok(())
    }

    /// `service`, for this call. Its task may hold `allowance` before it needs shared memory.
    pub(crate) fn limit(&self, service: &Service, allowance: usize) -> Service {
        service.within(allowance, self.0.searches.clone())
    }

    /// Returns if a search has waited for memory in vain.
    pub(super) async fn search_refused(&self) {
        self.0.searches.refused.cancelled().await;
    }

    pub(super) fn reader(&self) -> &RequestReader {
        &self.0.reader
    }

    /// The same messages as a request body for tonic.
    pub(super) fn body(&self, kind: RpcKind) -> tonic::body::Body {
        let next = move |(call, is_first): (Self, bool)| async move {
            let message = call.reader().next(call.reader().stall).await?;
            if kind != RpcKind::Bidirectional && message.is_some() != is_first {
                return Err(CallError::undecodable(
                    "this method takes exactly one message",
                ));
            }
            Ok(message.map(|Message { framed, grant }| {
                call.grants().request = grant;
                (Frame::data(Bytes::from(framed)), (call, false))
            }))
        };
        let frames = stream::try_unfold((self.clone(), true), next);
        tonic::body::Body::new(StreamBody::new(frames.map_err(Status::from)))
    }

    /// After the handler has ended: frees the request's memory, and returns the response's.
    pub(super) fn take_response_grant(&self) -> Option<Grant> {
        let Grants { response, .. } = std::mem::take(&mut *self.grants());
        response
    }

    fn grants(&self) -> MutexGuard<'_, Grants> {
        self.0.grants.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Ends a stream whose caller has gone silent between messages.
pub(crate) struct IdleTimer {
    call: Call,
    limit: Duration,
    /// With the number of messages read when it was started.
    running: Option<(u64, Pin<Box<Sleep>>)>,
}

impl IdleTimer {
    /// Poll it only while every message has been answered. Each new one restarts it.
    pub(crate) fn poll_expired(&mut self, cx: &mut Context<'_>) -> Poll<CallError> {
        let Some(messages) = self.call.reader().messages_read() else {
            return Poll::Pending;
        };
        self.running.take_if(|(since, _)| *since != messages);
        let start = || (messages, Box::pin(sleep(self.limit)));
        let (_, timer) = self.running.get_or_insert_with(start);
        timer.poll_unpin(cx).map(|()| CallError::Idle(self.limit))
    }
}
