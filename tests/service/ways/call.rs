//! One call, and how each way spells its response.

use bytes::{Buf, Bytes, BytesMut};
use futures_util::future::BoxFuture;
use http::{HeaderMap, Response};
use http_body_util::BodyExt;
use hyper::body::Incoming;
use prost::Message;
use prost_reflect::MethodDescriptor;
use tokio::sync::mpsc;
use tonic::Status;

use super::json;
use super::way::{Way, decode_groups};
use crate::grpc::v1;

/// Dropping it cancels the call.
pub struct Call {
    way: Way,
    method: MethodDescriptor,
    requests: Option<mpsc::UnboundedSender<Bytes>>,
    pending: BoxFuture<'static, hyper::Result<Response<Incoming>>>,
    response: Option<Response<Incoming>>,
    /// Base64 that is short of a group.
    text: BytesMut,
    unread: BytesMut,
    has_ended: bool,
    trailers: HeaderMap,
    /// The pause after each 16 KiB that is read.
    pub pause: std::time::Duration,
}

impl Call {
    pub(super) fn new(
        way: Way,
        method: MethodDescriptor,
        requests: mpsc::UnboundedSender<Bytes>,
        pending: BoxFuture<'static, hyper::Result<Response<Incoming>>>,
    ) -> Self {
        Self {
            way,
            method,
            requests: Some(requests),
            pending,
            response: None,
            text: BytesMut::new(),
            unread: BytesMut::new(),
            has_ended: false,
            trailers: HeaderMap::new(),
            pause: Default::default(),
        }
    }

    pub fn send_bytes(&mut self, bytes: impl Into<Bytes>) {
        let bytes = self.way.body(bytes.into());
        // The server may have answered already.
        let _ = self.requests.as_ref().unwrap().send(bytes);
    }

    pub fn send(&mut self, message: &impl Message) {
        self.send_bytes(self.way.encode(&self.method, message.encode_to_vec()));
    }

    pub fn finish(&mut self) {
        self.requests = None;
    }

    /// The next message, or the status. A response that is cut short is `ABORTED`.
    pub async fn next<M: Message + Default>(&mut self) -> Result<M, Status> {
        let cut = |error| Status::aborted(format!("{error:?}"));
        if self.response.is_none() {
            let response = (&mut self.pending).await.map_err(cut)?;
            assert_eq!(
                response.headers()["sudokud-version"],
                env!("CARGO_PKG_VERSION")
            );
            self.response = Some(response);
        }
        loop {
            if let Some(next) = self.take() {
                let message = match self.way.is_json() {
                    true => json::response(&self.method, &next?).into(),
                    false => next?,
                };
                assert!(message.len() < 1 << 20 || !self.method.is_server_streaming());
                return Ok(M::decode(message).unwrap());
            }
            assert!(!self.has_ended, "the response has no status");
            let frame = self.response.as_mut().unwrap().frame().await;
            match frame.transpose().map_err(cut)?.map(|it| it.into_data()) {
                Some(Ok(data)) => {
                    self.receive(&data);
                    if !self.pause.is_zero() {
                        tokio::time::sleep(self.pause * data.len() as u32 / 16384).await;
                    }
                }
                Some(Err(trailers)) => self.trailers = trailers.into_trailers().unwrap(),
                None => self.has_ended = true,
            }
        }
    }

    fn receive(&mut self, data: &[u8]) {
        if self.way != Way::GrpcWebText {
            return self.unread.extend_from_slice(data);
        }
        self.text.extend_from_slice(data);
        let groups = self.text.split_to(self.text.len() / 4 * 4);
        self.unread.extend_from_slice(&decode_groups(&groups));
    }

    /// A message or the status, if one has arrived.
    fn take(&mut self) -> Option<Result<Bytes, Status>> {
        let response = self.response.as_ref().unwrap();
        let parse = |json: &[u8]| serde_json::from_slice::<serde_json::Value>(json).unwrap();
        if response.status() != 200 {
            assert!(!self.way.has_envelopes(&self.method));
            return self
                .has_ended
                .then(|| Err(json::status(&parse(&self.unread))));
        }
        if self.way.has_envelopes(&self.method) {
            let Some(mut prefix) = self.unread.get(..5) else {
                let headers = [response.headers(), &self.trailers];
                return headers
                    .into_iter()
                    .find_map(Status::from_header_map)
                    .map(Err);
            };
            let (flags, end) = (prefix.get_u8(), 5 + prefix.get_u32() as usize);
            self.unread.get(..end)?;
            let message = self.unread.split_to(end).freeze().slice(5..);
            return Some(match (flags, self.way) {
                (0, _) => Ok(message),
                (0x80, Way::GrpcWeb | Way::GrpcWebText) => {
                    Err(web_status(str::from_utf8(&message).unwrap()))
                }
                (2, Way::ConnectProto | Way::ConnectJson) => {
                    Err(json::status(&parse(&message)["error"]))
                }
                other => panic!("{other:?}"),
            });
        }
        let is_lines = self.method.is_server_streaming();
        let end = match self.unread.iter().position(|&byte| byte == b'\n') {
            _ if self.unread.is_empty() => return self.has_ended.then(|| Err(Status::ok(""))),
            Some(newline) if is_lines => newline + 1,
            _ => (self.has_ended && !is_lines).then_some(self.unread.len())?,
        };
        let message = self.unread.split_to(end).freeze();
        Some(match message.starts_with(b"{\"error\":") {
            true => Err(json::status(&parse(&message)["error"])),
            false => Ok(message),
        })
    }

    pub async fn messages<M: Message + Default>(mut self) -> (Vec<M>, Status) {
        let mut messages = Vec::new();
        loop {
            match self.next().await {
                Ok(message) => messages.push(message),
                Err(status) => return (messages, status),
            }
        }
    }

    /// The results of a streaming call, checked to be a gapless prefix, and its status.
    pub async fn read(self) -> (Vec<v1::SolveResponse>, Status) {
        let (messages, status) = self.messages::<v1::SolveStreamResponse>().await;
        let results: Vec<_> = messages.into_iter().flat_map(|it| it.results).collect();
        assert!(results.iter().zip(0..).all(|(it, index)| it.index == index));
        (results, status)
    }

    /// The status, which must be in the response's head wherever the protocol allows that.
    pub async fn refusal(mut self) -> Status {
        let status = self.next::<()>().await.unwrap_err();
        let response = self.response.unwrap_or_else(|| panic!("{status}"));
        if self.way.is_grpc() {
            assert!(response.headers().contains_key("grpc-status"));
        } else if !self.way.has_envelopes(&self.method) {
            assert!(!response.status().is_success());
        }
        status
    }

    /// Sends one board, and waits for its result.
    pub async fn ask(&mut self, cells: &str) -> v1::SolveResponse {
        self.send(&crate::grpc::many(vec![crate::grpc::text(cells)]));
        self.next::<v1::SolveStreamResponse>()
            .await
            .unwrap()
            .results
            .remove(0)
    }
}

fn web_status(trailers: &str) -> Status {
    let headers = trailers.lines().map(|line| {
        let (name, value) = line.split_once(": ").unwrap();
        (name.parse().unwrap(), value.parse().unwrap())
    });
    Status::from_header_map(&headers.collect()).unwrap()
}
