//! Connect's timeout and errors, which our JSON lines share.

use std::time::Duration;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use http::StatusCode;
use prost::Message;
use serde_json::{Value, json};
use tonic::{Code, Status};

use super::json;

/// The name and the HTTP status of each code, by its number.
const CODES: [(&str, u16); 17] = [
    ("ok", 200),
    ("canceled", 499),
    ("unknown", 500),
    ("invalid_argument", 400),
    ("deadline_exceeded", 504),
    ("not_found", 404),
    ("already_exists", 409),
    ("permission_denied", 403),
    ("resource_exhausted", 429),
    ("failed_precondition", 400),
    ("aborted", 409),
    ("out_of_range", 400),
    ("unimplemented", 501),
    ("internal", 500),
    ("unavailable", 503),
    ("data_loss", 500),
    ("unauthenticated", 401),
];

pub(super) fn http_status(code: Code) -> StatusCode {
    StatusCode::from_u16(CODES[code as usize].1).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR)
}

/// `{"code": …, "message": …, "details": […]}`.
pub(super) fn error(status: &Status) -> String {
    let details = tonic_types::pb::Status::decode(status.details()).unwrap_or_default();
    let details = details.details.iter().map(|detail| {
        let name = detail.type_url.rsplit('/').next().unwrap_or_default();
        json!({
            "type": name,
            "value": STANDARD_NO_PAD.encode(&detail.value),
            "debug": json::readable(name, &detail.value),
        })
    });
    // By hand, since `json!` would sort the message to the end.
    let (code, message) = (
        CODES[status.code() as usize].0,
        Value::from(status.message()),
    );
    let details = Value::from_iter(details);
    format!(r#"{{"code":"{code}","message":{message},"details":{details}}}"#)
}

/// The last message of a stream.
pub(super) fn end_of_stream(status: &Status) -> String {
    match status.code() {
        Code::Ok => "{}".into(),
        _ => format!(r#"{{"error":{}}}"#, error(status)),
    }
}

/// Milliseconds, in up to ten digits.
pub(super) fn parse_timeout(value: &[u8]) -> Option<Duration> {
    let digits = str::from_utf8(value).ok().filter(|it| it.len() <= 10)?;
    digits.parse().ok().map(Duration::from_millis)
}
