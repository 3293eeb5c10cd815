//! One party's calls: on one HTTP/2 connection, or each on an HTTP/1.1 connection of its own.

use std::convert::Infallible;
use std::sync::atomic::{AtomicUsize, Ordering};

use futures_util::{FutureExt, stream};
use http_body::Frame;
use http_body_util::{BodyExt, StreamBody};
use hyper::client::conn::{http1, http2};
use hyper_util::rt::{TokioExecutor, TokioIo};
use prost::Message;
use tokio::net::{TcpSocket, TcpStream};
use tokio::sync::mpsc;
use tonic::{Code, Status};

use super::call::Call;
use super::json;
use super::way::Way;
use crate::grpc::v1;
use crate::support::Server;

type Body = http_body_util::combinators::UnsyncBoxBody<bytes::Bytes, Infallible>;
type Header = (&'static str, String);

/// As small as the default window of HTTP/2, so that a caller who does not read is soon noticed.
const WINDOW: u32 = 65_535;

pub struct Connection {
    way: Way,
    address: String,
    party: String,
    http2: Option<http2::SendRequest<Body>>,
    /// Its sockets, for [`Connection::cut`].
    sockets: Vec<socket2::Socket>,
}

impl Connection {
    pub async fn open(way: Way, server: &Server) -> Self {
        static PARTIES: AtomicUsize = AtomicUsize::new(0);
        let mut connection = Self {
            way,
            address: server.address.clone(),
            party: PARTIES.fetch_add(1, Ordering::Relaxed).to_string(),
            http2: None,
            sockets: Vec::new(),
        };
        if way.is_http2() {
            let mut settings = http2::Builder::new(TokioExecutor::new());
            settings
                .initial_stream_window_size(WINDOW)
                .initial_connection_window_size(1 << 30);
            let (sender, driver) = settings.handshake(connection.socket().await).await.unwrap();
            tokio::spawn(driver);
            connection.http2 = Some(sender);
        }
        connection
    }

    async fn socket(&mut self) -> TokioIo<TcpStream> {
        let socket = TcpSocket::new_v4().unwrap();
        if !self.way.is_http2() {
            socket.set_recv_buffer_size(WINDOW).unwrap();
        }
        let socket = socket.connect(self.address.parse().unwrap()).await.unwrap();
        socket.set_nodelay(true).unwrap();
        self.sockets
            .push(socket2::SockRef::from(&socket).try_clone().unwrap());
        TokioIo::new(socket)
    }

    /// Closes its sockets with no word.
    pub fn cut(self) {
        for socket in self.sockets {
            let _ = socket.shutdown(std::net::Shutdown::Both);
        }
    }

    /// A call whose request stays open.
    pub async fn call(&mut self, method: &str, headers: &[Header]) -> Call {
        let (way, method) = (self.way, json::method(method));
        let path = format!("/{}/{}", method.parent_service().full_name(), method.name());
        let (sender, mut queue) = mpsc::unbounded_channel();
        let frames =
            stream::poll_fn(move |cx| queue.poll_recv(cx).map(|it| it.map(Frame::data).map(Ok)));
        let uri = if way.is_http2() {
            format!("http://test{path}")
        } else {
            path
        };
        let mut request = http::Request::post(uri);
        if !way.is_http2() {
            request = request.header("host", "test").header("x-team", &self.party);
        }
        for (name, value) in way.headers(&method).iter().chain(headers) {
            request = request.header(*name, value);
        }
        let request = request
            .body(StreamBody::new(frames).boxed_unsync())
            .unwrap();
        let response = match &mut self.http2 {
            Some(sender) => sender.send_request(request).boxed(),
            None => {
                let (mut sender, driver) = http1::handshake(self.socket().await).await.unwrap();
                let socket = self.sockets.last().unwrap().try_clone().unwrap();
                tokio::spawn(async move {
                    let _ = driver.await;
                    socket.shutdown(std::net::Shutdown::Both)
                });
                sender.send_request(request).boxed()
            }
        };
        Call::new(way, method, sender, response)
    }

    /// A call that has announced a message of `size`, and sent none of it.
    pub async fn announce(&mut self, method: &str, headers: &[Header], size: u32) -> Call {
        let prefix = self.way.prefix(&json::method(method), size);
        let length = prefix
            .is_empty()
            .then(|| ("content-length", size.to_string()));
        let mut call = self
            .call(method, &[headers, length.as_slice()].concat())
            .await;
        call.send_bytes(prefix);
        call
    }

    /// A call with its whole request.
    pub async fn start(
        &mut self,
        method: &str,
        headers: &[Header],
        request: &impl Message,
    ) -> Call {
        let bytes = self
            .way
            .encode(&json::method(method), request.encode_to_vec());
        self.start_with_bytes(method, headers, bytes.into()).await
    }

    pub async fn start_with_bytes(
        &mut self,
        method: &str,
        headers: &[Header],
        bytes: bytes::Bytes,
    ) -> Call {
        let length = self.way.body(bytes.clone()).len();
        let length = [("content-length", length.to_string())];
        let mut call = self.call(method, &[headers, &length].concat()).await;
        call.send_bytes(bytes);
        call.finish();
        call
    }

    pub fn encode(&self, method: &str, request: &impl Message) -> bytes::Bytes {
        self.way
            .encode(&json::method(method), request.encode_to_vec())
            .into()
    }

    /// `message` is already in this way's protobuf or JSON.
    pub fn frame(&self, method: &str, message: &[u8]) -> bytes::Bytes {
        let message = match self.way {
            Way::GrpcGzip => super::way::gzip(message),
            _ => message.to_vec(),
        };
        [
            self.way.prefix(&json::method(method), message.len() as u32),
            message,
        ]
        .concat()
        .into()
    }

    pub async fn unary<R: Message + Default>(
        &mut self,
        method: &str,
        request: &impl Message,
    ) -> Result<R, Status> {
        let (mut responses, status) = self.start(method, &[], request).await.messages().await;
        assert_eq!(responses.len(), usize::from(status.code() == Code::Ok));
        responses.pop().ok_or(status)
    }

    pub async fn solve(&mut self, request: v1::SolveRequest) -> Result<v1::SolveResponse, Status> {
        self.unary("Solve", &request).await
    }

    pub async fn solve_batch(
        &mut self,
        boards: Vec<v1::Board>,
    ) -> Result<Vec<v1::SolveResponse>, Status> {
        let request = crate::grpc::many(boards);
        let (results, status) = self.start("SolveBatch", &[], &request).await.read().await;
        (status.code() == Code::Ok).then_some(results).ok_or(status)
    }
}
