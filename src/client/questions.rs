//! The calls other than solving, for the command line.

use futures_util::stream::{FuturesUnordered, StreamExt};
use tonic::{Response, Status, Streaming};

use super::error::Fault;
use super::pool::Lease;
use super::retry::Retry;
use super::{Client, Error, ErrorKind};
use crate::proto::v1;

impl Client {
    /// Whether any address of any server says that it is ready. Each is asked once. An error
    /// means that none of them said either way.
    pub(crate) async fn is_ready(&self) -> Result<bool, Error> {
        let unavailable = |cause| Error::new(ErrorKind::Unavailable, cause);
        let mut greetings = FuturesUnordered::new();
        for target in self.pool.targets() {
            for address in target.resolve().await.map_err(unavailable)? {
                greetings.push(async move {
                    let is_ready = target.greet(address).await?.is_ready;
                    is_ready.map_err(|cause| format!("{}: {cause}", target.label(address)))
                });
            }
        }
        let mut best = Err(String::new());
        while best != Ok(true)
            && let Some(word) = greetings.next().await
        {
            if word.is_ok() || best.is_err() {
                best = word;
            }
        }
        best.map_err(unavailable)
    }

    pub(crate) async fn explain(
        &self,
        request: v1::ExplainRequest,
    ) -> Result<v1::ExplainResponse, Error> {
        self.unary(async |lease| lease.service().explain(request.clone()).await)
            .await
    }

    pub(crate) async fn check(
        &self,
        request: v1::CheckAttemptsRequest,
    ) -> Result<v1::CheckAttemptsResponse, Error> {
        self.unary(async |lease| lease.service().check_attempts(request.clone()).await)
            .await
    }

    async fn unary<T>(
        &self,
        call: impl AsyncFn(&Lease) -> Result<Response<T>, Status>,
    ) -> Result<T, Error> {
        let mut retry = Retry::new(self);
        loop {
            let lease = retry.lease().await?;
            match call(&lease).await {
                Ok(response) => {
                    retry.note_answer(&lease);
                    return Ok(response.into_inner());
                }
                Err(status) => retry.note_fault(lease, status.into())?,
            }
        }
    }

    /// Hands each message to `receive`, up to and including the one with the outcome.
    pub(crate) async fn enumerate<E: From<Error>>(
        &self,
        request: v1::EnumerateSolutionsRequest,
        mut receive: impl FnMut(v1::EnumerateSolutionsResponse) -> Result<(), E>,
    ) -> Result<(), E> {
        let (mut retry, mut received) = (Retry::new(self), 0);
        loop {
            let lease = retry.lease().await?;
            let mut listing = match lease.service().enumerate_solutions(request.clone()).await {
                Ok(response) => Listing {
                    messages: response.into_inner(),
                    repeats: received,
                },
                Err(status) => {
                    retry.note_fault(lease, status.into())?;
                    continue;
                }
            };
            let fault = loop {
                let message = match listing.next().await {
                    Ok(message) => message,
                    Err(fault) => break fault,
                };
                retry.note_answer(&lease);
                received += message.solutions.len();
                if message.outcome != 0 {
                    // Without its status, the call would count as cancelled.
                    let _ = listing.messages.message().await;
                    return receive(message);
                }
                receive(message)?;
            };
            retry.note_fault(lease, fault)?;
        }
    }
}

/// One try at an enumeration. Every server lists in the same order, so a second try resumes by
/// dropping what the first delivered.
struct Listing {
    messages: Streaming<v1::EnumerateSolutionsResponse>,
    repeats: usize,
}

impl Listing {
    /// The next message with anything new in it.
    async fn next(&mut self) -> Result<v1::EnumerateSolutionsResponse, Fault> {
        while let Some(mut message) = self.messages.message().await? {
            let repeats = self.repeats.min(message.solutions.len());
            message.solutions.drain(..repeats);
            self.repeats -= repeats;
            if !message.solutions.is_empty() || message.outcome != 0 {
                return Ok(message);
            }
        }
        Err(Fault::Transient("the call ended with no outcome".into()))
    }
}
