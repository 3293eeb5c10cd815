//! A bare HTTP/2 client. It enforces no deadline, and reads only when told to.

use bytes::{Buf, Bytes};
use h2::client::{ResponseFuture, SendRequest};
use prost::Message;
use tokio::net::TcpStream;
use tokio::task::JoinHandle;
use tonic::Status;

use crate::grpc::v1;

/// The HTTP/2 preface, and empty settings.
pub const PREFACE: &[u8] = b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n\0\0\0\x04\0\0\0\0\0";

pub struct Connection {
    requests: SendRequest<Bytes>,
    /// Ends when the connection does.
    pub driver: JoinHandle<Result<(), h2::Error>>,
}

pub struct Call {
    pub body: h2::SendStream<Bytes>,
    pub response: ResponseFuture,
}

impl Connection {
    /// Each stream has HTTP/2's default window of 64 KiB.
    pub async fn open(address: &str) -> Self {
        Self::with_window(address, 65_535).await
    }

    pub async fn with_window(address: &str, stream_window: u32) -> Self {
        let socket = TcpStream::connect(address).await.unwrap();
        socket.set_nodelay(true).unwrap();
        let handshake = h2::client::Builder::new()
            .initial_window_size(stream_window)
            .initial_connection_window_size(1 << 30)
            .handshake(socket);
        let (requests, connection) = handshake.await.unwrap();
        Self {
            requests,
            driver: tokio::spawn(connection),
        }
    }

    pub fn call(&mut self, method: &str, headers: &[(&str, &str)]) -> Call {
        self.request("POST", method, headers)
    }

    pub fn request(&mut self, verb: &str, method: &str, headers: &[(&str, &str)]) -> Call {
        let service = match method {
            "Check" | "List" => "grpc.health.v1.Health",
            "ServerReflectionInfo" => "grpc.reflection.v1.ServerReflection",
            _ => "sudoku.v1.SudokuService",
        };
        let mut request = http::Request::builder()
            .method(verb)
            .uri(format!("http://test/{service}/{method}"))
            .body(())
            .unwrap();
        for (name, value) in [("content-type", "application/grpc"), ("te", "trailers")]
            .iter()
            .chain(headers)
        {
            request.headers_mut().insert(
                name.parse::<http::HeaderName>().unwrap(),
                value.parse().unwrap(),
            );
        }
        let (response, body) = self.requests.send_request(request, false).unwrap();
        Call { body, response }
    }
}

pub fn framed(payload: &[u8]) -> Vec<u8> {
    [&[0][..], &(payload.len() as u32).to_be_bytes(), payload].concat()
}

impl Call {
    pub fn send_bytes(&mut self, bytes: impl Into<Bytes>) {
        self.body.send_data(bytes.into(), false).unwrap();
    }

    /// Queues a message in a DATA frame of its own.
    pub fn send(&mut self, message: &impl Message) {
        self.send_bytes(framed(&message.encode_to_vec()));
    }

    pub fn finish(&mut self) {
        // The server may have answered already.
        let _ = self.body.send_data(Bytes::new(), true);
    }

    /// The status, which must have come with no response headers before it.
    pub async fn refusal(self) -> Status {
        Status::from_header_map(self.response.await.unwrap().headers()).unwrap()
    }

    /// The results of a streaming call, checked to be a gapless prefix, and its status.
    pub async fn read(self) -> (Vec<v1::SolveResponse>, Status) {
        let (mut body, mut received) = (self.response.await.unwrap().into_body(), Vec::new());
        while let Some(data) = body.data().await {
            let data = data.unwrap();
            received.extend_from_slice(&data);
            let _ = body.flow_control().release_capacity(data.len());
        }
        let (mut rest, mut results) = (received.as_slice(), Vec::new());
        while !rest.is_empty() {
            let (_, length) = (rest.get_u8(), rest.get_u32() as usize);
            assert!(length < 1 << 20, "a response of {length} bytes");
            results.extend(
                v1::SolveStreamResponse::decode(rest.split_off(..length).unwrap())
                    .unwrap()
                    .results,
            );
        }
        assert!(
            results
                .iter()
                .zip(0..)
                .all(|(result, index)| result.index == index)
        );
        (
            results,
            Status::from_header_map(&body.trailers().await.unwrap().unwrap()).unwrap(),
        )
    }
}
