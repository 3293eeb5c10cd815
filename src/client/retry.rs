//! When one piece of work is tried again, and when it is given up.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};
use tonic::Request;
use tonic::metadata::AsciiMetadataValue;

use super::failure::CallFailure;
use super::pool::{Lease, NoReplica, Pool};
use super::{Error, ErrorKind};

/// A client's replicas, and how long it goes on trying while none of them answers.
#[derive(Clone)]
pub(crate) struct Servers {
    pub(super) pool: Arc<Pool>,
    pub(super) retry_for: Duration,
    pub(super) authorization: Option<AsciiMetadataValue>,
}

/// The tries at one piece of work. They end when neither this work nor any other has had an
/// answer for the client's `retry_for`.
pub(super) struct Retry {
    servers: Servers,
    /// When the work began, or its first try failed. A try may run for long before it fails.
    since: Instant,
    has_failed: bool,
}

impl Retry {
    pub(super) fn new(servers: Servers) -> Self {
        Self {
            servers,
            since: Instant::now(),
            has_failed: false,
        }
    }

    /// `message`, with the client's headers.
    pub(super) fn request<R>(&self, message: R) -> Request<R> {
        let mut request = Request::new(message);
        if let Some(value) = &self.servers.authorization {
            request
                .metadata_mut()
                .insert("authorization", value.clone());
        }
        request
    }

    /// Waits for a replica to try.
    pub(super) async fn lease(&mut self) -> Result<Lease, Error> {
        let pool = &self.servers.pool;
        loop {
            let changed = pool.changed.notified();
            let deadline = match pool.lease() {
                Ok(lease) => return Ok(lease),
                Err(NoReplica::Outage(cause)) if self.is_over() => {
                    return Err(Error::unavailable(&cause));
                }
                Err(NoReplica::Outage(_)) => {
                    self.has_failed = true;
                    self.deadline()
                }
                // Waiting for our own calls to end is no failure.
                Err(NoReplica::Busy) if !self.has_failed => {
                    self.since = Instant::now();
                    None
                }
                Err(_) => None,
            };
            let wake = deadline.into_iter().fold(pool.next_try(), Instant::min);
            let _ = timeout_at(wake, changed).await;
        }
    }

    /// Notes that the work has moved on, so that a later failure starts afresh.
    pub(super) fn note_answer(&mut self, lease: &Lease) {
        self.has_failed = false;
        lease.note_answer();
    }

    /// Notes a failed try. An error means that there is to be no other.
    pub(super) fn note_failure(&mut self, lease: Lease, failure: CallFailure) -> Result<(), Error> {
        if !self.has_failed {
            self.since = Instant::now();
        }
        let label = lease.label();
        let (kind, message) = match failure {
            CallFailure::Refused(cause) | CallFailure::TooLarge(cause) => {
                (ErrorKind::Refused, format!("{label}: {cause}"))
            }
            CallFailure::TooRare(cause) => (ErrorKind::TooRare, cause),
            CallFailure::BadReply(reply) => (ErrorKind::BadReply, format!("{label}: {reply}")),
            CallFailure::Unavailable(_) if lease.limit_calls() => return Ok(()),
            CallFailure::Unavailable(cause) | CallFailure::Transient(cause) => {
                let cause = format!("{label}: {cause}");
                lease.note_failure(cause.clone());
                if std::mem::replace(&mut self.has_failed, true) && self.is_over() {
                    return Err(Error::unavailable(&cause));
                }
                return Ok(());
            }
        };
        Err(Error::new(kind, message))
    }

    /// `None` if it is too far off to express.
    fn deadline(&self) -> Option<Instant> {
        let last_answer = self.servers.pool.last_answer().unwrap_or(self.since);
        last_answer
            .max(self.since)
            .checked_add(self.servers.retry_for)
    }

    fn is_over(&self) -> bool {
        self.deadline()
            .is_some_and(|deadline| deadline <= Instant::now())
    }
}
