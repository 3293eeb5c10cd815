//! Why a client stops, and why one call does.

use std::error::Error as StdError;

use tonic::{Code, Status};

use crate::proto::{BadReply, one_line};

/// Why a client could not be made, or could not finish. It displays as one line.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: ErrorKind,
    message: String,
    answered: u64,
}

/// The kinds of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// An address, a certificate or a key cannot be used.
    Settings,
    /// No server answered for as long as the client retries. A later try may work.
    Unavailable,
    /// A server failed the call in a way that resending cannot mend, such as a limit above its
    /// maximum.
    Refused,
    /// A server sent something that the API rules out.
    BadReply,
}

impl Error {
    pub(super) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self {
            kind,
            message: message.into(),
            answered: 0,
        }
    }

    pub(super) fn unavailable(cause: &str) -> Self {
        let message = format!("no server is available: {cause}");
        Self::new(ErrorKind::Unavailable, message)
    }

    pub(super) fn after(self, answered: u64) -> Self {
        Self { answered, ..self }
    }

    /// What kind of failure this is.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    /// How many boards were answered first. To resume, skip that many.
    pub fn answered(&self) -> u64 {
        self.answered
    }
}

/// Why one call to one server ended early.
pub(super) enum CallFailure {
    /// Another server, or this one later, may do better.
    Transient(String),
    /// As `Transient`, on the server's own word: it is overloaded, or shutting down.
    Unavailable(String),
    Refused(String),
    BadReply(BadReply),
}

impl From<Status> for CallFailure {
    fn from(status: Status) -> Self {
        // A status with a source was made on this side, from a broken connection, and its code
        // says little.
        if let Some(source) = status.source() {
            return Self::Transient(root_cause(source));
        }
        let cause = format!("{:?}: {}", status.code(), one_line(status.message()));
        match status.code() {
            Code::Unavailable => Self::Unavailable(cause),
            // We set no deadline and cancel only what we no longer await, so those two come from
            // a proxy or a stall limit. `Unknown` is also a stream that was cut before its status.
            Code::DeadlineExceeded | Code::Cancelled | Code::Unknown => Self::Transient(cause),
            _ => Self::Refused(cause),
        }
    }
}

impl From<BadReply> for CallFailure {
    fn from(reply: BadReply) -> Self {
        Self::BadReply(reply)
    }
}

/// The innermost error. The outer ones say only "transport error".
pub(super) fn root_cause(mut error: &dyn StdError) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    one_line(&error.to_string())
}
