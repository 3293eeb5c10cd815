//! The requests that are no calls: probes, the server's description, and a browser's preflight.
//!
//! They take no token, no place and no worker, so no load can fail them.

use bytes::Bytes;
use http::header::{CACHE_CONTROL, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, HeaderValue, Method, StatusCode};

use crate::server::discovery::Discovery;
use crate::server::net::ByteSink;
use crate::server::protocol::{Cors, send_whole};

const TEXT: &str = "text/plain";

/// Answers the request if it is one of these, and says whether it was.
pub(super) fn answer(
    head: &Parts,
    sink: &mut dyn ByteSink,
    cors: &Cors,
    discovery: Option<&Discovery>,
    is_ready: impl Fn() -> bool,
) -> bool {
    let text = |status, text: &'static str| (status, TEXT, Bytes::from(text));
    let is_get = matches!(head.method, Method::GET | Method::HEAD);
    let mut headers = HeaderMap::new();
    let (status, content_type, mut body) = match (is_get.then(|| head.uri.path()), discovery) {
        (Some("/healthz"), _) => text(StatusCode::OK, "alive\n"),
        (Some("/readyz"), _) if is_ready() => text(StatusCode::OK, "ready\n"),
        (Some("/readyz"), _) => text(StatusCode::SERVICE_UNAVAILABLE, "not ready\n"),
        (Some("/"), Some(it)) => (StatusCode::OK, TEXT, it.home.clone()),
        (Some("/openapi.json"), Some(it)) => {
            (StatusCode::OK, "application/json", it.openapi.clone())
        }
        _ if !Cors::is_preflight(head) => return false,
        _ => match cors.permission(&head.headers) {
            Some(permission) => {
                headers = permission;
                text(StatusCode::NO_CONTENT, "")
            }
            None => text(
                StatusCode::FORBIDDEN,
                "this origin is not allowed (cors-origin)\n",
            ),
        },
    };
    headers.extend(cors.response_headers(&head.headers));
    if !body.is_empty() {
        headers.insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
        headers.insert(CACHE_CONTROL, HeaderValue::from_static("no-store"));
    }
    if head.method == Method::HEAD {
        body.clear();
    }
    // It fails only if the caller has gone.
    let _ = send_whole(sink, status, headers, body);
    true
}
