//! Connect's `GET`, whose message is in the query. It becomes the `POST` that it stands for.

use std::task::{Context, Poll};

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use bytes::Bytes;
use http::header::{CONTENT_ENCODING, CONTENT_LENGTH, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderValue, StatusCode};
use percent_encoding::percent_decode_str;

use super::cors::Cors;
use super::request::Refusal;
use crate::proto::RpcKind;
use crate::server::methods::{GrpcService, Method};
use crate::server::net::{ByteSource, Disconnected, Exchange};

const BASE64: GeneralPurpose = GeneralPurpose::new(
    &URL_SAFE,
    GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
);

/// Does nothing to any other request. If the query is at fault, the head gets a [`Refusal`].
pub(crate) fn turn_into_post(exchange: &mut Exchange, method: Method, cors: &Cors) {
    let Exchange { head, source, .. } = exchange;
    if head.method != http::Method::GET
        || method.kind != RpcKind::Unary
        || method.service == GrpcService::Unknown
    {
        return;
    }
    match read_query(head, cors) {
        Ok(message) => {
            head.method = http::Method::POST;
            head.headers.insert(CONTENT_LENGTH, message.len().into());
            *source = Box::new(Whole(
                Some(Bytes::from(message)).filter(|it| !it.is_empty()),
            ));
        }
        Err(refusal) => drop(head.extensions.insert(refusal)),
    }
}

/// Returns the message, and sets the headers that the other parameters stand for.
fn read_query(head: &mut Parts, cors: &Cors) -> Result<Vec<u8>, Refusal> {
    let invalid = |cause| (StatusCode::BAD_REQUEST, cause);
    if cors.is_from_foreign_page(&head.headers) {
        return Err((
            StatusCode::FORBIDDEN,
            "a browser's GET must be from an allowed origin (cors-origin); or use POST",
        ));
    }
    let query = head.uri.query().unwrap_or_default();
    let parameter = |name: &str| {
        let pairs = query
            .split('&')
            .map(|it| it.split_once('=').unwrap_or((it, "")));
        let mut values = pairs
            .filter(|it| it.0 == name)
            .map(|it| it.1.replace('+', " "));
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(invalid("its query has a parameter twice")),
            (value, None) => Ok(value.map(|it| Vec::from_iter(percent_decode_str(&it)))),
        }
    };
    let (Some(encoding), Some(mut message)) = (parameter("encoding")?, parameter("message")?)
    else {
        return Err(invalid(
            "a GET needs a query such as ?encoding=json&message={}; or use POST",
        ));
    };
    if parameter("connect")?.is_some_and(|it| it != b"v1") {
        return Err(invalid("its connect is not v1"));
    }
    if parameter("base64")?.is_some_and(|it| it == b"1") {
        message = BASE64
            .decode(message)
            .or(Err(invalid("its message is not URL-safe base64")))?;
    }
    let content_type = match &encoding[..] {
        b"json" => "application/json",
        b"proto" => "application/proto",
        _ => {
            return Err((
                StatusCode::UNSUPPORTED_MEDIA_TYPE,
                "its encoding is not json or proto",
            ));
        }
    };
    let compression = HeaderValue::from_bytes(&parameter("compression")?.unwrap_or_default());
    let compression = compression.or(Err(invalid("its compression is not a name")))?;
    head.headers
        .insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    head.headers.insert(CONTENT_ENCODING, compression);
    Ok(message)
}

/// A body that is all at hand.
struct Whole(Option<Bytes>);

impl ByteSource for Whole {
    fn poll_data(&mut self, _: &mut Context<'_>) -> Poll<Option<Result<Bytes, Disconnected>>> {
        Poll::Ready(self.0.take().map(Ok))
    }

    fn release(&mut self, _: usize) -> Result<(), Disconnected> {
        Ok(())
    }
}
