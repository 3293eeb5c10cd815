//! An enumeration on a server, which another server takes over if the first fails.

use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::{fmt, vec};

use futures_util::stream::{self, BoxStream, Stream, StreamExt};
use tonic::Streaming;

use super::Error;
use super::failure::CallFailure;
use super::pool::Lease;
use super::retry::{Retry, Servers};
use crate::engine::Answer;
use crate::job::Page;
use crate::proto::{PageReader, v1};
use crate::puzzle::FullGrid;

/// The stream of [`Client::enumerate`](super::Client::enumerate). An error is its last item.
#[must_use = "no call is made until the stream is polled"]
pub struct Solutions {
    pages: Pages,
    /// Arrived, and yet to be yielded.
    arrived: vec::IntoIter<FullGrid>,
    yielded: u64,
    answer: Option<Answer>,
}

impl Solutions {
    pub(super) fn new(pages: Pages) -> Self {
        Self {
            pages,
            arrived: vec::IntoIter::default(),
            yielded: 0,
            answer: None,
        }
    }

    /// How the search ended, as [`job::Solutions::answer`](crate::job::Solutions::answer) says
    /// it. It is there once the stream has ended without an error.
    pub fn answer(&self) -> Option<&Answer> {
        self.answer.as_ref()
    }
}

impl Stream for Solutions {
    type Item = Result<FullGrid, Error>;

    fn poll_next(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<Option<Self::Item>> {
        loop {
            if let Some(solution) = self.arrived.next() {
                self.yielded += 1;
                return Poll::Ready(Some(Ok(solution)));
            }
            match ready!(self.pages.poll_next_unpin(cx)) {
                Some(Ok(page)) => {
                    (self.arrived, self.answer) = (page.solutions.into_iter(), page.end)
                }
                Some(Err(error)) => return Poll::Ready(Some(Err(error.after(self.yielded)))),
                None => return Poll::Ready(None),
            }
        }
    }
}

impl fmt::Debug for Solutions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions")
            .field("yielded", &self.yielded)
            .finish_non_exhaustive()
    }
}

pub(crate) type Pages = BoxStream<'static, Result<Page, Error>>;

pub(super) fn pages(servers: Servers, reader: PageReader) -> Pages {
    let next = |enumeration: Option<RemoteEnumeration>| async {
        let Some(mut enumeration) = enumeration else {
            return Ok(None);
        };
        let page = enumeration.next_page().await?;
        let rest = page.end.is_none().then_some(enumeration);
        Ok(Some((page, rest)))
    };
    // The time for retries counts from the first poll.
    let start = async move {
        let (retry, call) = (Retry::new(servers), None);
        stream::try_unfold(
            Some(RemoteEnumeration {
                retry,
                reader,
                call,
            }),
            next,
        )
    };
    stream::once(start).flatten().fuse().boxed()
}

type Responses = Streaming<v1::EnumerateSolutionsResponse>;

struct RemoteEnumeration {
    retry: Retry,
    reader: PageReader,
    call: Option<(Lease, Responses)>,
}

impl RemoteEnumeration {
    async fn next_page(&mut self) -> Result<Page, Error> {
        loop {
            let Some((lease, mut responses)) = self.call.take() else {
                let lease = self.retry.lease().await?;
                match lease
                    .call(self.retry.request(self.reader.begin_call()))
                    .await
                {
                    Ok(responses) => self.call = Some((lease, responses)),
                    Err(status) => self.retry.note_failure(lease, status.into())?,
                }
                continue;
            };
            match self.read_page(&mut responses).await {
                Ok(page) => {
                    self.retry.note_answer(&lease);
                    self.call = Some((lease, responses));
                    return Ok(page);
                }
                Err(failure) => self.retry.note_failure(lease, failure)?,
            }
        }
    }

    /// The next page with anything new in it.
    async fn read_page(&mut self, responses: &mut Responses) -> Result<Page, CallFailure> {
        while let Some(response) = responses.message().await? {
            let page = self.reader.read(response)?;
            if page.end.is_some() {
                // Without its status, the call would count as cancelled.
                let _ = responses.message().await;
            } else if page.solutions.is_empty() {
                continue;
            }
            return Ok(page);
        }
        Err(CallFailure::Transient(
            "the call ended with no outcome".into(),
        ))
    }
}
