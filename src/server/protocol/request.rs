//! What the head of a request says: its protocol, encodings and timeout.

use std::time::Duration;

use http::header::{CONTENT_LENGTH, CONTENT_TYPE};
use http::request::Parts;
use http::{HeaderMap, StatusCode, Version};

use super::envelope::{COMPRESSED, read_prefix};
use super::{connect, grpc, web_text};
use crate::proto::RpcKind;
use crate::server::error::CallError;
use crate::server::methods::{GrpcService, Method};
use crate::server::net::ByteSource;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Framing {
    Grpc,
    GrpcWeb,
    /// The same, with the response in base64.
    GrpcWebText,
    ConnectStream,
    /// The body is the message, both ways.
    ConnectUnary,
    /// The body is the request, and each response is a line.
    JsonLines,
}

const WEB_TEXT: &str = "application/grpc-web-text";

/// Each content type, with its framing and whether its messages are JSON.
const CONTENT_TYPES: [(&str, Framing, bool); 12] = [
    ("application/grpc", Framing::Grpc, false),
    ("application/grpc+proto", Framing::Grpc, false),
    ("application/grpc-web+proto", Framing::GrpcWeb, false),
    ("application/grpc-web", Framing::GrpcWeb, false),
    ("application/grpc-web+json", Framing::GrpcWeb, true),
    (
        "application/grpc-web-text+proto",
        Framing::GrpcWebText,
        false,
    ),
    (WEB_TEXT, Framing::GrpcWebText, false),
    ("application/grpc-web-text+json", Framing::GrpcWebText, true),
    ("application/connect+proto", Framing::ConnectStream, false),
    ("application/connect+json", Framing::ConnectStream, true),
    ("application/proto", Framing::ConnectUnary, false),
    ("application/json", Framing::ConnectUnary, true),
];

/// Why a request is in no protocol that its method has.
pub(super) type Refusal = (StatusCode, &'static str);

#[derive(Clone, Copy)]
pub(crate) struct Protocol {
    pub(super) framing: Framing,
    pub(crate) is_json: bool,
    /// The request's body is in base64.
    is_base64: bool,
    /// The request's messages may be compressed.
    pub(crate) is_gzip: bool,
    /// So may the response's.
    pub(crate) may_compress: bool,
    /// Of the request's body.
    pub(crate) content_length: Option<usize>,
    /// A refused request is answered as Connect's unary JSON is.
    pub(super) refusal: Option<Refusal>,
    /// The response to a `HEAD` has no body.
    pub(super) is_head: bool,
    /// The HTTP methods that its path takes.
    pub(super) allowed: &'static str,
}

impl Protocol {
    pub(crate) fn of(head: &Parts, method: Method) -> Self {
        let found = framing(head, method);
        let (mut framing, is_json) = found.unwrap_or((Framing::ConnectUnary, true));
        let is_base64 = framing == Framing::GrpcWebText;
        if framing == Framing::GrpcWeb
            && elements(&head.headers, "accept").any(|it| it.starts_with(WEB_TEXT))
        {
            framing = Framing::GrpcWebText;
        }
        let (headers, [encoding, accepted]) = (&head.headers, framing.encoding_headers());
        let is_gzip = elements(headers, encoding).any(|it| it.eq_ignore_ascii_case("gzip"));
        // curl and tonic can send gzip and not read it. Lines are never compressed, since many
        // clients would hold them back until a buffer was full.
        let may_compress = is_gzip
            && framing != Framing::JsonLines
            && elements(headers, accepted).any(accepts_gzip);
        Self {
            framing,
            is_json,
            is_base64,
            is_gzip,
            may_compress,
            content_length: elements(headers, CONTENT_LENGTH.as_str())
                .find_map(|it| it.parse().ok()),
            refusal: found.err(),
            is_head: head.method == http::Method::HEAD,
            allowed: if method.kind == RpcKind::Unary {
                "GET, POST"
            } else {
                "POST"
            },
        }
    }

    /// For logs and traces.
    pub(crate) fn name(self) -> &'static str {
        match self.framing {
            _ if self.refusal.is_some() => "unknown",
            Framing::Grpc => "grpc",
            Framing::GrpcWeb | Framing::GrpcWebText => "grpc-web",
            Framing::ConnectStream | Framing::ConnectUnary => "connect",
            Framing::JsonLines => "json-lines",
        }
    }

    /// Whether each message has a prefix. If not, the request's body is its one message.
    pub(crate) fn has_envelopes(self) -> bool {
        !matches!(self.framing, Framing::ConnectUnary | Framing::JsonLines)
    }

    /// The request's body, out of any base64.
    pub(crate) fn decoded(self, body: Box<dyn ByteSource>) -> Box<dyn ByteSource> {
        match self.is_base64 {
            true => Box::new(web_text::Decoded::new(body)),
            false => body,
        }
    }

    pub(crate) fn replies_in_base64(self) -> bool {
        self.framing == Framing::GrpcWebText
    }

    pub(super) fn response_content_type(self) -> &'static str {
        let mut types = CONTENT_TYPES.iter();
        let found = types.find(|it| (it.1, it.2) == (self.framing, self.is_json));
        found.map_or("application/x-ndjson", |it| it.0)
    }

    /// Whether the server can read a request with these headers.
    pub(crate) fn check(self, headers: &HeaderMap) -> Result<(), CallError> {
        match self.refusal {
            Some((StatusCode::NOT_FOUND, _)) => return Err(CallError::UnknownMethod),
            Some((_, cause)) => return Err(CallError::undecodable(cause)),
            None => {}
        }
        if elements(headers, "connect-protocol-version").any(|it| it != "1") {
            return Err(CallError::undecodable(
                "its connect-protocol-version is not 1",
            ));
        }
        let is_known = |it: &str| {
            ["gzip", "identity"]
                .iter()
                .any(|known| it.eq_ignore_ascii_case(known))
        };
        // Where there are envelopes, only single messages may be compressed.
        let is_whole_body_encoded =
            elements(headers, "content-encoding").any(|it| it != "identity");
        if !elements(headers, self.framing.encoding_headers()[0]).all(is_known)
            || (self.has_envelopes() && is_whole_body_encoded)
        {
            return Err(CallError::Compressed);
        }
        Ok(())
    }

    /// The time that the caller allows. Either header counts in any protocol.
    pub(crate) fn timeout(headers: &HeaderMap) -> Result<Option<Duration>, CallError> {
        let read = |name: &str, parse: fn(&[u8]) -> Option<Duration>| {
            let invalid = || CallError::undecodable(format!("its {name} is not a duration"));
            let value = headers.get(name);
            value
                .map(|it| parse(it.as_bytes()).ok_or_else(invalid))
                .transpose()
        };
        let grpc = read("grpc-timeout", grpc::parse_timeout)?;
        let connect = read("connect-timeout-ms", connect::parse_timeout)?;
        Ok(grpc.into_iter().chain(connect).min())
    }

    /// The size of the message that follows a whole `prefix`, and whether it is compressed.
    pub(crate) fn read_prefix(self, prefix: &[u8]) -> Result<(usize, bool), CallError> {
        match read_prefix(prefix) {
            Some((0, size)) => Ok((size, false)),
            Some((COMPRESSED, size)) if self.is_gzip => Ok((size, true)),
            Some((COMPRESSED, _)) => Err(CallError::Compressed),
            _ => Err(CallError::undecodable(
                "a message lacks its prefix of five bytes; for bare JSON, use application/json",
            )),
        }
    }
}

impl Framing {
    /// The headers that name the encoding in use, and those that are accepted.
    pub(super) fn encoding_headers(self) -> [&'static str; 2] {
        match self {
            Self::Grpc | Self::GrpcWeb | Self::GrpcWebText => {
                ["grpc-encoding", "grpc-accept-encoding"]
            }
            Self::ConnectStream => ["connect-content-encoding", "connect-accept-encoding"],
            Self::ConnectUnary | Self::JsonLines => ["content-encoding", "accept-encoding"],
        }
    }
}

/// The framing, and whether the messages are JSON.
fn framing(head: &Parts, method: Method) -> Result<(Framing, bool), Refusal> {
    if let Some(&refusal) = head.extensions.get() {
        return Err(refusal);
    }
    let content_type = head
        .headers
        .get(CONTENT_TYPE)
        .and_then(|it| it.to_str().ok());
    let media_type = content_type
        .and_then(|it| it.split(';').next())
        .unwrap_or_default()
        .trim();
    let mut types = CONTENT_TYPES.iter();
    let found = types
        .find(|it| media_type.eq_ignore_ascii_case(it.0))
        .map(|it| (it.1, it.2));
    // A gRPC client names its codec in the suffix, and many codecs are protobuf by another name.
    let codec = media_type.strip_prefix("application/grpc+");
    let found = found.or(codec
        .filter(|&it| it != "json")
        .map(|_| (Framing::Grpc, false)));
    let unsupported = |cause| Err((StatusCode::UNSUPPORTED_MEDIA_TYPE, cause));
    let (is_unknown, is_unary) = (
        method.service == GrpcService::Unknown,
        method.kind == RpcKind::Unary,
    );
    match found {
        None | Some((Framing::ConnectUnary, _)) if is_unknown => Err((StatusCode::NOT_FOUND, "")),
        _ if head.method != http::Method::POST => Err((
            StatusCode::METHOD_NOT_ALLOWED,
            "its HTTP method is not POST, nor GET on a unary method",
        )),
        None => unsupported(
            "its content-type is not application/json, nor one of gRPC, gRPC-Web or Connect",
        ),
        Some((Framing::Grpc, _)) if head.version != Version::HTTP_2 => Err((
            StatusCode::HTTP_VERSION_NOT_SUPPORTED,
            "gRPC needs HTTP/2; over HTTP/1.1, use gRPC-Web or Connect",
        )),
        Some((Framing::ConnectStream, _)) if is_unary && !is_unknown => {
            unsupported("this method is unary; use application/json or application/proto")
        }
        Some((Framing::ConnectUnary, true)) if !is_unary => Ok((Framing::JsonLines, true)),
        Some((Framing::ConnectUnary, false)) if !is_unary => {
            unsupported("this method streams; use application/connect+proto")
        }
        Some(found) => Ok(found),
    }
}

/// The elements of a header that is a list. One that is not text is `?`.
fn elements<'a>(headers: &'a HeaderMap, name: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    let values = headers.get_all(name).into_iter();
    values
        .flat_map(|it| it.to_str().unwrap_or("?").split(','))
        .map(str::trim)
        .filter(|it| !it.is_empty())
}

/// `gzip`, with any weight but zero.
fn accepts_gzip(element: &str) -> bool {
    let (name, parameter) = element.split_once(';').unwrap_or((element, ""));
    let weight = parameter.trim().strip_prefix("q=");
    name.trim().eq_ignore_ascii_case("gzip") && weight.is_none_or(|it| it.parse() != Ok(0.0))
}
