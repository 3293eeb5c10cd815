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

#[derive(Clone, PartialEq, Message)]
struct PackedResults {
    #[prost(bytes, tag = "2")]
    outcomes: Vec<u8>,
}

/// Requests, already encoded, that each hold the same number of boards.
#[derive(Clone)]
pub struct Traffic {
    pub messages: Vec<Bytes>,
    boards_a_message: usize,
    is_packed: bool,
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
            is_packed: false,
        }
    }

    /// The same boards for `SolvePacked`.
    pub fn packed(lines: &[Line], boards_a_message: usize) -> Self {
        let count = lines.len().next_multiple_of(boards_a_message);
        let boards: Vec<Line> = lines.iter().copied().cycle().take(count).collect();
        let encode = |boards: &[Line]| {
            let (cells, options) = (boards.concat(), None);
            raw::framed(&v1::SolvePackedRequest { cells, options }.encode_to_vec()).into()
        };
        Self {
            messages: boards.chunks(boards_a_message).map(encode).collect(),
            boards_a_message,
            is_packed: true,
        }
    }

    fn outcomes(&self, response: &[u8]) -> Vec<i32> {
        if self.is_packed {
            let outcomes = PackedResults::decode(response).unwrap().outcomes;
            return outcomes.into_iter().map(Into::into).collect();
        }
        let results = Results::decode(response).unwrap().results;
        results.iter().map(|result| result.outcome).collect()
    }

    /// Sends `boards` boards through one call, and checks that each is unique.
    pub async fn stream(&self, address: &str, boards: usize) {
        let Call { mut body, response } = Connection::with_window(address, WINDOW).await.call(
            if self.is_packed {
                "SolvePacked"
            } else {
                "SolveStream"
            },
            &[],
        );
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
                    let outcomes = self.outcomes(message);
                    assert!(outcomes.iter().all(|&it| it == v1::Outcome::Unique as i32));
                    answered += outcomes.len();
                    buffer.advance(5 + message.len());
                }
            }
            assert_eq!(answered, boards);
        };
        tokio::join!(write, read);
    }
}
