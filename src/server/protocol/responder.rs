//! The head and the end of a response.
//!
//! | Framing | The head is sent | A failure before it | A status after it |
//! |---|---|---|---|
//! | gRPC | When the handler accepts | In the head | Trailers |
//! | gRPC-Web | The same | In the head | A last message |
//! | Connect's streams | The same | A last message | A last message |
//! | Connect's unary | With the status | An HTTP error | |
//! | JSON lines | With the first line | An HTTP error | A last line, if it is a failure |

use bytes::Bytes;
use http::header::{ALLOW, CONTENT_LENGTH, CONTENT_TYPE, WWW_AUTHENTICATE};
use http::{HeaderMap, HeaderValue, Response, StatusCode};
use tonic::{Code, Status};

use super::envelope::{CONNECT_END, GRPC_WEB_TRAILERS, wrap};
use super::reply::Reply;
use super::request::{Framing, Protocol};
use super::{connect, grpc, web_text};
use crate::server::net::{ByteSink, Disconnected};

const GZIP: HeaderValue = HeaderValue::from_static("gzip");

pub(crate) struct Responder {
    pub(crate) sink: Box<dyn ByteSink>,
    protocol: Protocol,
    /// For the head, until it is sent.
    headers: HeaderMap,
    /// A unary reply, which is sent only once the call has succeeded.
    held: Option<Reply>,
}

impl Responder {
    pub(crate) fn new(sink: Box<dyn ByteSink>, protocol: Protocol, mut headers: HeaderMap) -> Self {
        let content_type = HeaderValue::from_static(protocol.response_content_type());
        let [encoding, accepted] = protocol.framing.encoding_headers();
        headers.insert(CONTENT_TYPE, content_type);
        headers.insert(accepted, GZIP);
        if protocol.may_compress && protocol.has_envelopes() {
            headers.insert(encoding, GZIP);
        }
        Self {
            sink,
            protocol,
            headers,
            held: None,
        }
    }

    /// The handler has accepted the call.
    pub(crate) fn begin(&mut self) -> Result<(), Disconnected> {
        if self.protocol.has_envelopes() {
            self.send_head()?;
        }
        Ok(())
    }

    pub(crate) fn send(&mut self, reply: Reply) -> Result<(), Disconnected> {
        if self.protocol.framing == Framing::ConnectUnary {
            self.held = Some(reply);
            return Ok(());
        }
        self.send_head()?;
        self.sink.send_data(reply.bytes)
    }

    /// With no head before a failure, gRPC's clients may retry the call by themselves.
    pub(crate) fn end(&mut self, status: &Status) -> Result<(), Disconnected> {
        let (has_head, is_ok) = (self.sink.has_sent_head(), status.code() == Code::Ok);
        let last = match (self.protocol.framing, self.held.take()) {
            (Framing::Grpc | Framing::GrpcWeb | Framing::GrpcWebText, _) if !has_head => {
                self.headers.extend(grpc::status_headers(status));
                let head = head(StatusCode::OK, std::mem::take(&mut self.headers));
                return self.sink.send_head(head, true);
            }
            (Framing::Grpc, _) => return self.sink.send_end(Some(grpc::status_headers(status))),
            (Framing::GrpcWeb, _) => wrap(GRPC_WEB_TRAILERS, &grpc::web_trailers(status)),
            (Framing::GrpcWebText, _) => {
                web_text::encode(&wrap(GRPC_WEB_TRAILERS, &grpc::web_trailers(status)))
            }
            (Framing::ConnectStream, _) => {
                wrap(CONNECT_END, connect::end_of_stream(status).as_bytes())
            }
            (Framing::JsonLines, _) if is_ok => Vec::new(),
            (Framing::JsonLines, _) if has_head => (connect::end_of_stream(status) + "\n").into(),
            (Framing::ConnectUnary, Some(reply)) if is_ok => return self.send_unary(reply),
            (Framing::ConnectUnary | Framing::JsonLines, _) => return self.send_http_error(status),
        };
        self.send_head()?;
        if !last.is_empty() {
            self.sink.send_data(last.into())?;
        }
        self.sink.send_end(None)
    }

    fn send_head(&mut self) -> Result<(), Disconnected> {
        if self.sink.has_sent_head() {
            return Ok(());
        }
        let head = head(StatusCode::OK, std::mem::take(&mut self.headers));
        self.sink.send_head(head, false)
    }

    fn send_unary(&mut self, reply: Reply) -> Result<(), Disconnected> {
        let mut headers = std::mem::take(&mut self.headers);
        if reply.is_compressed {
            headers.insert(http::header::CONTENT_ENCODING, GZIP);
        }
        send_whole(&mut *self.sink, StatusCode::OK, headers, reply.bytes)
    }

    fn send_http_error(&mut self, status: &Status) -> Result<(), Disconnected> {
        let mut headers = std::mem::take(&mut self.headers);
        headers.insert(CONTENT_TYPE, HeaderValue::from_static("application/json"));
        let mut code = connect::http_status(status.code());
        if let Some((refusal, _)) = self.protocol.refusal {
            // The caller's protocol is not known, so it is told in gRPC's way too.
            headers.extend(grpc::status_headers(status));
            code = refusal;
        }
        if code == StatusCode::METHOD_NOT_ALLOWED {
            headers.insert(ALLOW, HeaderValue::from_static(self.protocol.allowed));
        }
        if code == StatusCode::UNAUTHORIZED {
            headers.insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        let body = match self.protocol.is_head {
            true => String::new(),
            false => connect::error(status) + "\n",
        };
        send_whole(&mut *self.sink, code, headers, body.into())
    }
}

/// Sends a response that is all at hand.
pub(crate) fn send_whole(
    sink: &mut dyn ByteSink,
    status: StatusCode,
    mut headers: HeaderMap,
    body: Bytes,
) -> Result<(), Disconnected> {
    if body.is_empty() {
        return sink.send_head(head(status, headers), true);
    }
    headers.insert(CONTENT_LENGTH, body.len().into());
    sink.send_head(head(status, headers), false)?;
    sink.send_data(body)?;
    sink.send_end(None)
}

fn head(status: StatusCode, mut headers: HeaderMap) -> Response<()> {
    headers.insert(
        "sudokud-version",
        HeaderValue::from_static(env!("CARGO_PKG_VERSION")),
    );
    let mut head = Response::new(());
    (*head.status_mut(), *head.headers_mut()) = (status, headers);
    head
}
