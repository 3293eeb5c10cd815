//! gRPC's timeout and status, which gRPC-Web shares.

use std::time::Duration;

use http::HeaderMap;
use tonic::{Code, Status};

/// The status that a tonic service put in its headers or trailers.
pub(crate) fn status_in(headers: &HeaderMap) -> Option<Status> {
    match Code::from_bytes(headers.get(Status::GRPC_STATUS)?.as_bytes()) {
        Code::Ok => Some(Status::ok("")),
        _ => Status::from_header_map(headers),
    }
}

pub(super) fn status_headers(status: &Status) -> HeaderMap {
    let mut headers = HeaderMap::new();
    // It fails only for text that is no header, and a status escapes its own.
    let _ = status.add_header(&mut headers);
    headers
}

/// gRPC-Web's last message: the trailers, as HTTP/1.1 would write them.
pub(super) fn web_trailers(status: &Status) -> Vec<u8> {
    let mut text = Vec::new();
    for (name, value) in &status_headers(status) {
        text.extend([name.as_str().as_bytes(), b": ", value.as_bytes(), b"\r\n"].concat());
    }
    text
}

/// Up to eight digits, and a unit.
pub(super) fn parse_timeout(value: &[u8]) -> Option<Duration> {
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
