//! Why one call ended early, and whether to try again.
//!
//! Only a status that carries the server's own `ErrorInfo` is final. Any other was made by a proxy,
//! or on this side from a broken connection, and its code says little: a reply that is cut in
//! mid-message is `INTERNAL`.

use std::error::Error as StdError;
use std::io;

use http::StatusCode;
use tokio_rustls::rustls;
use tonic::{Code, Status};
use tonic_types::StatusExt;

use super::response::HttpError;
use crate::pki;
use crate::proto::{BadReply, ERROR_DOMAIN, one_line};

#[derive(Debug)]
pub(super) enum CallFailure {
    /// Another server, or this one later, may do better.
    Transient(String),
    /// As `Transient`, on the server's own word: it is overloaded, or shutting down.
    Unavailable(String),
    /// A request with fewer items may do better.
    TooLarge(String),
    Refused(String),
    TooRare(String),
    BadReply(BadReply),
}

impl From<Status> for CallFailure {
    fn from(status: Status) -> Self {
        let cause = describe(&status);
        let Some(ours) = status
            .get_details_error_info()
            .filter(|it| it.domain == ERROR_DOMAIN)
        else {
            return match http_status(&status) {
                Some(StatusCode::PAYLOAD_TOO_LARGE) => Self::TooLarge(cause),
                _ => Self::Transient(cause),
            };
        };
        match (status.code(), ours.reason.as_str()) {
            (_, "TOO_MANY_BOARDS" | "MESSAGE_TOO_LARGE") => Self::TooLarge(cause),
            (_, "WORK_LIMIT_REACHED" | "TIME_LIMIT_REACHED") => {
                Self::TooRare(one_line(status.message()))
            }
            (Code::Unavailable, _) => Self::Unavailable(cause),
            // We set no deadline, and cancel only what we no longer await. So those come from a
            // proxy or a stall limit.
            (Code::DeadlineExceeded | Code::Cancelled, _) => Self::Transient(cause),
            _ => Self::Refused(cause),
        }
    }
}

impl From<BadReply> for CallFailure {
    fn from(reply: BadReply) -> Self {
        Self::BadReply(reply)
    }
}

pub(super) fn describe(status: &Status) -> String {
    match status.source() {
        Some(source) => root_cause(source),
        None => format!("{:?}: {}", status.code(), one_line(status.message())),
    }
}

/// The status of the response, if it was not gRPC.
pub(super) fn http_status(status: &Status) -> Option<StatusCode> {
    status.source()?.downcast_ref().map(|HttpError(code)| *code)
}

/// The innermost error. The outer ones say only "connection error".
pub(super) fn root_cause(mut error: &(dyn StdError + 'static)) -> String {
    while let Some(source) = error.source() {
        error = source;
    }
    let inner = error.downcast_ref().and_then(io::Error::get_ref);
    match inner.and_then(|inner| inner.downcast_ref::<rustls::Error>()) {
        Some(tls) => one_line(&pki::describe(tls)),
        None => one_line(&error.to_string()),
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashMap;

    use tonic_types::ErrorDetails;

    use super::*;

    #[test]
    fn only_our_own_verdict_on_a_request_is_final() {
        let is_final = |code, domain: &str| {
            let details = ErrorDetails::with_error_info("ANY", domain, HashMap::new());
            let failure = Status::with_error_details(code, "", details).into();
            matches!(failure, CallFailure::Refused(_))
        };
        assert!(is_final(Code::InvalidArgument, ERROR_DOMAIN));
        assert!(!is_final(Code::InvalidArgument, "gateway.example"));
        for code in [Code::Unavailable, Code::DeadlineExceeded, Code::Cancelled] {
            assert!(!is_final(code, ERROR_DOMAIN), "{code}");
        }
    }
}
