//! How each way spells a request.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use prost_reflect::MethodDescriptor;

use super::json;
use crate::support::Server;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Grpc,
    GrpcGzip,
    GrpcWeb,
    GrpcWebText,
    ConnectProto,
    ConnectJson,
    JsonLines,
}

pub fn gzip(plain: &[u8]) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(plain).unwrap();
    encoder.finish().unwrap()
}

/// Base64 that may have padding after any group of four.
pub fn decode_groups(text: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for run in text
        .split_inclusive(|&it| it == b'=')
        .filter(|it| it != b"=")
    {
        let run = run.strip_suffix(b"=").unwrap_or(run);
        STANDARD_NO_PAD.decode_vec(run, &mut bytes).unwrap();
    }
    assert_eq!(text.len() % 4, 0);
    bytes
}

impl Way {
    /// Over HTTP/1.1 each call has a socket, so there a header tells one party from another.
    pub fn serve(self, flags: &[&str]) -> Server {
        Server::start(&[flags, &["--caller-header=x-team"]].concat())
    }

    pub fn is_http2(self) -> bool {
        matches!(self, Self::Grpc | Self::GrpcGzip | Self::ConnectProto)
    }

    pub fn is_json(self) -> bool {
        matches!(self, Self::ConnectJson | Self::JsonLines)
    }

    pub(super) fn is_grpc(self) -> bool {
        matches!(
            self,
            Self::Grpc | Self::GrpcGzip | Self::GrpcWeb | Self::GrpcWebText
        )
    }

    pub fn timeout(self, milliseconds: u32) -> (&'static str, String) {
        match self.is_grpc() {
            true => ("grpc-timeout", format!("{milliseconds}m")),
            false => ("connect-timeout-ms", milliseconds.to_string()),
        }
    }

    pub(super) fn has_envelopes(self, method: &MethodDescriptor) -> bool {
        self.is_grpc() || (method.is_server_streaming() && self != Self::JsonLines)
    }

    pub(super) fn headers(self, method: &MethodDescriptor) -> Vec<(&'static str, String)> {
        let content_type = match (self, self.has_envelopes(method)) {
            (Self::Grpc | Self::GrpcGzip, _) => "application/grpc",
            (Self::GrpcWeb, _) => "application/grpc-web",
            (Self::GrpcWebText, _) => "application/grpc-web-text",
            (Self::ConnectProto, true) => "application/connect+proto",
            (Self::ConnectProto, false) => "application/proto",
            (_, true) => "application/connect+json",
            (_, false) => "application/json",
        };
        let mut headers = vec![("content-type", content_type.into())];
        if self == Self::GrpcGzip {
            // It accepts no gzip: the tests' replies would shrink too far to fill a window.
            headers.push(("grpc-encoding", "gzip".into()));
        }
        headers
    }

    /// A message as it is sent.
    pub(super) fn encode(self, method: &MethodDescriptor, mut message: Vec<u8>) -> Vec<u8> {
        if self.is_json() {
            message = json::request(method, &message);
        } else if self == Self::GrpcGzip {
            message = gzip(&message);
        }
        [self.prefix(method, message.len() as u32), message].concat()
    }

    /// A piece of the request's body as it is sent.
    pub(super) fn body(self, piece: Bytes) -> Bytes {
        match self {
            Self::GrpcWebText => STANDARD.encode(piece).into(),
            _ => piece,
        }
    }

    pub(super) fn prefix(self, method: &MethodDescriptor, size: u32) -> Vec<u8> {
        match self.has_envelopes(method) {
            true => [&[u8::from(self == Self::GrpcGzip)][..], &size.to_be_bytes()].concat(),
            false => Vec::new(),
        }
    }
}
