//! A request's bytes, from their arrival until a message is asked for.
//!
//! Only then may the caller send more, so at most one flow-control window waits here.

use std::future::poll_fn;
use std::pin::pin;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Context, Poll, Waker};

use bytes::{Buf, BytesMut};

use crate::server::error::CallError;
use crate::server::net::{ByteSource, Disconnected};

pub(super) struct RequestBuffer(Mutex<State>);

struct State {
    source: Box<dyn ByteSource>,
    unread: BytesMut,
    /// The bytes that were read while the caller is to get no more window.
    withheld: Option<usize>,
    end: Option<Result<(), Disconnected>>,
    /// The call's own task, unless its handler reads from another.
    reader: Option<Waker>,
}

impl RequestBuffer {
    pub(super) fn new(source: Box<dyn ByteSource>) -> Self {
        Self(Mutex::new(State {
            source,
            unread: BytesMut::new(),
            withheld: None,
            end: None,
            reader: None,
        }))
    }

    /// Runs `work`, and meanwhile takes data as it arrives, even while no message is wanted: in the
    /// source each piece costs hundreds of bytes, however small. Afterwards reading fails.
    ///
    /// A source that fails ends the work, since tonic would take that for the end of the request.
    pub(super) async fn receive_during<T>(
        &self,
        work: impl Future<Output = Result<T, CallError>>,
    ) -> Result<T, CallError> {
        scopeguard::defer! {
            let mut state = self.state();
            (state.end, state.unread) = (Some(Err(Disconnected)), BytesMut::new());
            state.reader.take().into_iter().for_each(Waker::wake);
        }
        let mut work = pin!(work);
        poll_fn(|cx| {
            // A reader in this task is part of `work`, which is polled next, and needs no waking.
            let reader = self.state().receive(cx)?;
            reader
                .filter(|it| !it.will_wake(cx.waker()))
                .into_iter()
                .for_each(Waker::wake);
            work.as_mut().poll(cx)
        })
        .await
    }

    /// Moves up to `wanted` bytes to `into`. False if the caller has finished.
    pub(super) async fn read(
        &self,
        into: &mut Vec<u8>,
        wanted: usize,
    ) -> Result<bool, Disconnected> {
        poll_fn(|cx| self.state().poll_read(cx, into, wanted)).await
    }

    /// Until the result is dropped, reading lets the caller send no more.
    pub(super) fn withhold_window(&self) -> impl Drop {
        self.state().withheld = Some(0);
        scopeguard::guard(self, |buffer| {
            let mut state = buffer.state();
            let count = state.withheld.take().unwrap_or(0);
            // It fails only if the caller has gone.
            let _ = state.source.release(count);
        })
    }

    /// Returns once the caller has stopped sending. It is given no more window.
    pub(super) async fn discard_rest(&self) {
        while let Some(Ok(_)) = poll_fn(|cx| self.state().source.poll_data(cx)).await {}
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// Takes what has arrived. If anything has, returns the reader that was waiting for it.
    fn receive(&mut self, cx: &mut Context<'_>) -> Result<Option<Waker>, CallError> {
        let mut reader = None;
        while self.end.is_none()
            && let Poll::Ready(next) = self.source.poll_data(cx)
        {
            match next {
                Some(Ok(data)) => self.unread.extend_from_slice(&data),
                Some(Err(Disconnected)) => {
                    let flaw = self.source.flaw();
                    return Err(flaw.map_or(CallError::Cancelled, CallError::undecodable));
                }
                None => self.end = Some(Ok(())),
            }
            reader = reader.or(self.reader.take());
        }
        Ok(reader)
    }

    fn poll_read(
        &mut self,
        cx: &mut Context<'_>,
        into: &mut Vec<u8>,
        wanted: usize,
    ) -> Poll<Result<bool, Disconnected>> {
        let count = wanted.min(self.unread.len());
        Poll::Ready(match (count, self.end) {
            (_, Some(Err(disconnected))) => Err(disconnected),
            (0, Some(Ok(()))) => Ok(false),
            (0, None) => {
                self.reader = Some(cx.waker().clone());
                return Poll::Pending;
            }
            _ => {
                into.extend_from_slice(&self.unread[..count]);
                self.unread.advance(count);
                if self.unread.is_empty() {
                    // Its room may be a whole window's.
                    self.unread = BytesMut::new();
                }
                match &mut self.withheld {
                    Some(withheld) => {
                        *withheld += count;
                        Ok(true)
                    }
                    None => self.source.release(count).map(|()| true),
                }
            }
        })
    }
}
