//! Every way in which the server fails a whole call. The codes and reasons are part of the API.

use std::collections::HashMap;
use std::time::Duration;

use humantime::format_duration;
use tonic::{Code, Status};
use tonic_types::{ErrorDetails, StatusExt};

/// No variant holds more than one escaped character of a caller's text.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("{field}: {cause}")]
    BadBoard { field: &'static str, cause: String },
    #[error("options.mode: {0} is not a known mode")]
    UnknownMode(i32),
    #[error("{field}: {value} is above this server's maximum of {maximum}")]
    AboveMaximum {
        field: &'static str,
        value: u64,
        maximum: u64,
    },
    #[error("{field}: more than this server's maximum of {maximum} in one message (max-boards)")]
    TooManyBoards { field: &'static str, maximum: usize },
    #[error("the request is not valid: {0}")]
    Undecodable(String),
    #[error(
        "a message of {size} bytes is above this server's maximum of {maximum} (max-message-bytes)"
    )]
    TooLarge { size: usize, maximum: usize },
    #[error("the server is at its limit of {maximum} ({setting}); retry with backoff")]
    Overloaded {
        setting: &'static str,
        maximum: usize,
    },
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
    #[error("this port serves no such method")]
    UnknownMethod,
    #[error("messages must not be compressed")]
    Compressed,
    #[error("the work for this call failed; this is a bug in the server")]
    Bug,
}

impl Fault {
    pub(crate) fn undecodable(cause: impl ToString) -> Self {
        Self::Undecodable(cause.to_string())
    }

    /// The reason in the headers of a status that was made from a fault.
    pub(crate) fn reason_in(headers: &http::HeaderMap) -> Option<String> {
        Some(
            Status::from_header_map(headers)?
                .get_details_error_info()?
                .reason,
        )
    }

    fn code_and_reason(&self) -> (Code, &'static str) {
        match self {
            Self::BadBoard { .. } => (Code::InvalidArgument, "MALFORMED_BOARD"),
            Self::UnknownMode(_) => (Code::InvalidArgument, "UNKNOWN_MODE"),
            Self::AboveMaximum { .. } => (Code::InvalidArgument, "LIMIT_TOO_HIGH"),
            Self::TooManyBoards { .. } => (Code::InvalidArgument, "TOO_MANY_BOARDS"),
            Self::Undecodable(_) => (Code::InvalidArgument, "MALFORMED_REQUEST"),
            Self::TooLarge { .. } => (Code::ResourceExhausted, "MESSAGE_TOO_LARGE"),
            Self::Overloaded { .. } => (Code::Unavailable, "OVERLOADED"),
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
        }
    }

    /// The request field at fault.
    fn field(&self) -> Option<&'static str> {
        match self {
            Self::BadBoard { field, .. }
            | Self::AboveMaximum { field, .. }
            | Self::TooManyBoards { field, .. } => Some(field),
            Self::UnknownMode(_) => Some("options.mode"),
            _ => None,
        }
    }
}

impl From<Fault> for Status {
    fn from(fault: Fault) -> Self {
        let ((code, reason), message) = (fault.code_and_reason(), fault.to_string());
        let mut details = ErrorDetails::with_error_info(reason, "sudokud", HashMap::new());
        if let Some(field) = fault.field() {
            details.add_bad_request_violation(field, &message);
        }
        Self::with_error_details(code, message, details)
    }
}
