//! Bulk traffic from a client that costs little, since it shares the cores with the server.

use std::future::poll_fn;

use bytes::{Buf, Bytes, BytesMut};
use prost::Message;

use crate::corpus::Line;
use crate::grpc::{many, text, v1};
use crate::raw::{self, Call, Connection};

/// The window of grpc-java, and a quarter of what most other clients grow to.
const WINDOW: u32 = 1 << 20;

/// Just the field of a result that is checked.
#[derive(Clone, PartialEq, Message)]
struct Result {
    #[prost(enumeration = "v1::Outcome", tag = "3")]
    outcome: i32,
}

#[derive(Clone, PartialEq, Message)]
struct Results {
    #[prost(message, repeated, tag = "1")]
    results: Vec<Result>,
}

/// Requests, already encoded, that each hold the same number of boards.
#[derive(Clone)]
pub struct Traffic {
    pub messages: Vec<Bytes>,
    boards_a_message: usize,
}

impl Traffic {
    pub fn new(lines: &[Line], boards_a_message: usize) -> Self {
        let boards = lines
            .iter()
            .cycle()
            .map(|line| text(str::from_utf8(line).unwrap()));
        let boards: Vec<_> = boards
            .take(lines.len().next_multiple_of(boards_a_message))
            .collect();
        let encode =
            |boards: &[v1::Board]| raw::framed(&many(boards.to_vec()).encode_to_vec()).into();
        Self {
            messages: boards.chunks(boards_a_message).map(encode).collect(),
            boards_a_message,
        }
    }

    /// Sends `boards` boards through one `SolveStream` call, and checks that each is unique.
    pub async fn stream(&self, address: &str, boards: usize) {
        let Call { mut body, response } = Connection::with_window(address, WINDOW)
            .await
            .call("SolveStream", &[]);
        let write = async {
            for message in self
                .messages
                .iter()
                .cycle()
                .take(boards / self.boards_a_message)
            {
                body.reserve_capacity(WINDOW as usize);
                while body.capacity() == 0 {
                    poll_fn(|cx| body.poll_capacity(cx)).await.unwrap().unwrap();
                }
                body.send_data(message.clone(), false).unwrap();
            }
            body.send_data(Bytes::new(), true).unwrap();
        };
        let read = async {
            let (mut body, mut buffer, mut answered) =
                (response.await.unwrap().into_body(), BytesMut::new(), 0);
            while let Some(data) = body.data().await.transpose().unwrap() {
                let _ = body.flow_control().release_capacity(data.len());
                buffer.extend_from_slice(&data);
                while let Some(mut length) = buffer.get(1..5)
                    && let Some(message) = buffer.get(5..5 + length.get_u32() as usize)
                {
                    let results = Results::decode(message).unwrap().results;
                    assert!(
                        results
                            .iter()
                            .all(|result| result.outcome() == v1::Outcome::Unique)
                    );
                    answered += results.len();
                    buffer.advance(5 + message.len());
                }
            }
            assert_eq!(answered, boards);
        };
        tokio::join!(write, read);
    }
}
