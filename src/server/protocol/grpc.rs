//! gRPC over HTTP/2.

use std::time::Duration;

use bytes::Buf;
use http::header::{ALLOW, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, Response, StatusCode};
use tonic::{Code, Status};

use crate::server::error::CallError;
use crate::server::net::{ByteSink, Disconnected};

/// Before each message: a flag for compression, then the length as a big-endian `u32`.
pub(crate) const PREFIX_BYTES: usize = 5;

/// What a request's headers say about its response.
#[derive(Clone, Copy)]
pub(crate) struct Protocol {
    /// Other than OK if the request is not gRPC at all.
    http_status: StatusCode,
}

impl Protocol {
    pub(crate) fn of(head: &Parts) -> Self {
        let http_status = if head.method != Method::POST {
            StatusCode::METHOD_NOT_ALLOWED
        } else if !head
            .headers
            .get(CONTENT_TYPE)
            .is_some_and(is_grpc_with_protobuf)
        {
            StatusCode::UNSUPPORTED_MEDIA_TYPE
        } else {
            StatusCode::OK
        };
        Self { http_status }
    }

    /// Whether the server can read a request with these headers.
    pub(crate) fn check(self, headers: &HeaderMap) -> Result<(), CallError> {
        match self.http_status {
            StatusCode::OK => {}
            StatusCode::METHOD_NOT_ALLOWED => {
                return Err(CallError::undecodable("its HTTP method is not POST"));
            }
            _ => {
                return Err(CallError::undecodable(
                    "its content-type is not application/grpc",
                ));
            }
        }
        match headers.get("grpc-encoding") {
            Some(encoding) if encoding != "identity" => Err(CallError::Compressed),
            _ => Ok(()),
        }
    }

    /// The time that the caller allows.
    pub(crate) fn timeout(self, headers: &HeaderMap) -> Result<Option<Duration>, CallError> {
        let invalid = || CallError::undecodable("its grpc-timeout is not a duration");
        let value = headers.get("grpc-timeout");
        value
            .map(|value| parse_timeout(value.as_bytes()).ok_or_else(invalid))
            .transpose()
    }

    /// The size of the message that follows a whole `prefix`.
    pub(crate) fn message_size(self, mut prefix: &[u8]) -> Result<usize, CallError> {
        match prefix.get_u8() {
            0 => Ok(prefix.get_u32() as usize),
            _ => Err(CallError::Compressed),
        }
    }

    /// Ends the response. With no head before it, clients may retry the call by themselves.
    pub(crate) fn send_status(
        self,
        sink: &mut dyn ByteSink,
        status: &Status,
    ) -> Result<(), Disconnected> {
        let mut headers = HeaderMap::new();
        // It fails only for text that is no header, and a status escapes its own.
        let _ = status.add_header(&mut headers);
        if sink.has_sent_head() {
            return sink.send_trailers(headers);
        }
        headers.insert(CONTENT_TYPE, tonic::metadata::GRPC_CONTENT_TYPE);
        if self.http_status == StatusCode::METHOD_NOT_ALLOWED {
            headers.insert(ALLOW, HeaderValue::from_static("POST"));
        }
        let mut head = Response::new(());
        // A plain HTTP probe must not mistake a gRPC error, which is a 200, for success.
        (*head.status_mut(), *head.headers_mut()) = (self.http_status, headers);
        sink.send_head(head, true)
    }
}

/// The status that a tonic service put in its headers or trailers.
pub(crate) fn status_in(headers: &HeaderMap) -> Option<Status> {
    match Code::from_bytes(headers.get(Status::GRPC_STATUS)?.as_bytes()) {
        Code::Ok => Some(Status::ok("")),
        _ => Status::from_header_map(headers),
    }
}

/// Not `application/grpc-web` or `application/grpc+json`, whose bodies differ.
fn is_grpc_with_protobuf(content_type: &HeaderValue) -> bool {
    let without_parameters = content_type.as_bytes().split(|&byte| byte == b';').next();
    let media_type = without_parameters.unwrap_or_default().trim_ascii();
    ["application/grpc", "application/grpc+proto"]
        .iter()
        .any(|it| media_type.eq_ignore_ascii_case(it.as_bytes()))
}

/// Up to eight digits, and a unit.
fn parse_timeout(value: &[u8]) -> Option<Duration> {
    let (unit, digits) = value.split_last()?;
    let amount: u32 = str::from_utf8(digits).ok()?.parse().ok()?;
    let unit = match unit {
        b'H' => Duration::from_secs(3600),
        b'M' => Duration::from_secs(60),
        b'S' => Duration::from_secs(1),
        b'm' => Duration::from_millis(1),
        b'u' => Duration::from_micros(1),
        b'n' => Duration::from_nanos(1),
        _ => return None,
    };
    Some(unit * amount)
}
