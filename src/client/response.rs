//! Making an HTTP response safe for tonic to read. It may come from a proxy, or from anything.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use http::{HeaderMap, Response, StatusCode};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use tonic::Status;
use tonic::body::Body;

/// A response that is not gRPC, such as a proxy's error page.
#[derive(Debug, thiserror::Error)]
#[error("HTTP {0}")]
pub(super) struct HttpError(pub(super) StatusCode);

pub(super) fn checked(mut response: Response<Incoming>) -> Result<Response<Body>, HttpError> {
    // tonic would read the page as a message, and blame its first byte.
    if response.status() != StatusCode::OK && !response.headers().contains_key(Status::GRPC_STATUS)
    {
        return Err(HttpError(response.status()));
    }
    keep_only_valid_details(response.headers_mut());
    Ok(response.map(|body| {
        Body::new(body.map_frame(|mut frame| {
            frame
                .trailers_mut()
                .into_iter()
                .for_each(keep_only_valid_details);
            frame
        }))
    }))
}

/// tonic panics on details that are not base64, so it sees only those that were encoded here.
fn keep_only_valid_details(headers: &mut HeaderMap) {
    let valid = headers
        .remove(Status::GRPC_STATUS_DETAILS)
        .and_then(|value| {
            let details = STANDARD_NO_PAD
                .decode(value.to_str().ok()?.trim_end_matches('='))
                .ok()?;
            STANDARD_NO_PAD.encode(details).try_into().ok()
        });
    if let Some(valid) = valid {
        headers.insert(Status::GRPC_STATUS_DETAILS, valid);
    }
}
