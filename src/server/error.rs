//! Every way in which the server fails a whole call. The codes and reasons are part of the API.

use std::collections::HashMap;
use std::time::Duration;

use humantime::format_duration;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

use crate::calls::Failure;
use crate::proto::{ERROR_DOMAIN, InvalidRequest};
use crate::scheduler::TaskPanicked;

#[derive(Debug, thiserror::Error)]
pub(crate) enum CallError {
    #[error(transparent)]
    Failed(#[from] Failure),
    #[error(
        "a message of {size} bytes is above this server's maximum of {maximum} (max-message-bytes)"
    )]
    TooLarge { size: usize, maximum: usize },
    #[error("{0} is above this server's maximum of {1} bytes (max-message-bytes)")]
    GrewTooLarge(&'static str, usize),
    #[error(
        "this server needs a token: send the header `authorization: Bearer TOKEN`, or give the \
         command --token-file or SUDOKUD_TOKEN"
    )]
    NoToken,
    #[error("this server does not accept the token")]
    UnknownToken,
    #[error("the server is at its limit of {maximum} ({setting}); retry with backoff")]
    Overloaded {
        setting: &'static str,
        maximum: usize,
    },
    #[error("this caller is at its limit of {maximum} ({setting}); retry with backoff")]
    CallerOverloaded {
        setting: &'static str,
        maximum: usize,
    },
    #[error(
        "this call's memory went to a caller or connection that had less (max-buffered-bytes); \
         resend what was not answered"
    )]
    MemoryReclaimed,
    #[error("the server is shutting down; resend what was not answered")]
    ShuttingDown,
    #[error("the stream was idle for {} (idle-timeout); every board was answered", format_duration(*.0))]
    Idle(Duration),
    #[error("the deadline passed")]
    Deadline,
    #[error("the caller read nothing for {} (stall-timeout); read while you write", format_duration(*.0))]
    StalledReading(Duration),
    #[error("the caller sent too little of its request in {} (stall-timeout)", format_duration(*.0))]
    StalledWriting(Duration),
    #[error("the caller went away")]
    Cancelled,
    #[error("this port serves no such method; a path looks like /sudoku.v1.SudokuService/Solve")]
    UnknownMethod,
    #[error("only gzip is accepted, and it must be named in the protocol's encoding header")]
    Compressed,
    #[error("the work for this call failed; this is a bug in the server")]
    Bug,
}

impl CallError {
    pub(crate) fn undecodable(cause: impl ToString) -> Self {
        InvalidRequest::undecodable(cause).into()
    }

    pub(crate) fn short_of_memory(maximum: usize) -> Self {
        let setting = "max-buffered-bytes";
        Self::Overloaded { setting, maximum }
    }

    /// The code, the reason, and the request field at fault.
    fn classify(&self) -> (Code, &'static str, Option<&str>) {
        let (code, reason) = match self {
            Self::Failed(failure) => {
                let (code, reason, field) = failure.classify();
                return (Code::from(code as i32), reason, field);
            }
            Self::NoToken => (Code::Unauthenticated, "TOKEN_MISSING"),
            Self::UnknownToken => (Code::Unauthenticated, "TOKEN_REFUSED"),
            Self::TooLarge { .. } | Self::GrewTooLarge(..) => {
                (Code::ResourceExhausted, "MESSAGE_TOO_LARGE")
            }
            Self::Overloaded { .. } | Self::CallerOverloaded { .. } | Self::MemoryReclaimed => {
                (Code::Unavailable, "OVERLOADED")
            }
            Self::ShuttingDown => (Code::Unavailable, "SHUTTING_DOWN"),
            Self::Idle(_) => (Code::Unavailable, "STREAM_IDLE"),
            Self::Deadline => (Code::DeadlineExceeded, "DEADLINE_PASSED"),
            Self::StalledReading(_) | Self::StalledWriting(_) => {
                (Code::DeadlineExceeded, "CALLER_STALLED")
            }
            Self::Cancelled => (Code::Cancelled, "CANCELLED"),
            Self::UnknownMethod => (Code::Unimplemented, "UNKNOWN_METHOD"),
            Self::Compressed => (Code::Unimplemented, "COMPRESSION_UNSUPPORTED"),
            Self::Bug => (Code::Internal, "SERVER_BUG"),
        };
        (code, reason, None)
    }
}

impl From<InvalidRequest> for CallError {
    fn from(invalid: InvalidRequest) -> Self {
        Self::Failed(invalid.into())
    }
}

impl From<TaskPanicked> for CallError {
    fn from(_: TaskPanicked) -> Self {
        Self::Bug
    }
}

impl From<CallError> for Status {
    fn from(error: CallError) -> Self {
        let ((code, reason, field), message) = (error.classify(), error.to_string());
        let mut details = ErrorDetails::with_error_info(reason, ERROR_DOMAIN, HashMap::new());
        if let Some(field) = field {
            details.add_bad_request_violation(field, &message);
        }
        Self::with_error_details(code, message, details)
    }
}

impl From<InvalidRequest> for Status {
    fn from(invalid: InvalidRequest) -> Self {
        CallError::from(invalid).into()
    }
}

impl From<Failure> for Status {
    fn from(failure: Failure) -> Self {
        CallError::from(failure).into()
    }
}
