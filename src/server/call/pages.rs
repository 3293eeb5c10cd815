//! The requests that are no calls: probes over plain HTTP, and a browser's preflight.
//!
//! They take no place and no worker, so no load can fail them.

use bytes::Bytes;
use http::header::{CACHE_CONTROL, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, StatusCode};

use crate::server::net::ByteSink;
use crate::server::protocol::{Cors, send_whole};

/// Answers the request if it is one of these, and says whether it was.
pub(super) fn answer(
    head: &Parts,
    sink: &mut dyn ByteSink,
    cors: &Cors,
    is_ready: impl Fn() -> bool,
) -> bool {
    let mut headers = HeaderMap::new();
    let (status, text) = match (&head.method, head.uri.path()) {
        (&Method::GET | &Method::HEAD, "/healthz") => (StatusCode::OK, "alive\n"),
        (&Method::GET | &Method::HEAD, "/readyz") if is_ready() => (StatusCode::OK, "ready\n"),
        (&Method::GET | &Method::HEAD, "/readyz") => {
            (StatusCode::SERVICE_UNAVAILABLE, "not ready\n")
        }
        _ if !Cors::is_preflight(head) => return false,
        _ => match cors.permission(&head.headers) {
            Some(permission) => {
                headers = permission;
                (StatusCode::NO_CONTENT, "")
            }
            None => (
                StatusCode::FORBIDDEN,
                "this origin is not allowed (cors-origin)\n",
            ),
        },
    };
    headers.extend(cors.response_headers(&head.headers));
    if !text.is_empty() {
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("text/plain"));
        headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    let body = if head.method == Method::HEAD {
        ""
    } else {
        text
    };
    // It fails only if the caller has gone.
    let _ = send_whole(sink, status, headers, Bytes::from(body));
    true
}
