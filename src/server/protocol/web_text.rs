//! gRPC-Web's text mode: the same bytes as in its binary mode, in base64.
//!
//! A sender pads wherever it flushes, and HTTP splits a body anywhere. So a request is decoded as
//! it arrives, in groups of four characters, and all that reads it counts decoded bytes.

use std::task::{Context, Poll, ready};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use bytes::Bytes;
use sudokud_core::pause::pause;

use crate::server::net::{ByteSource, Disconnected};

const GROUP: usize = 4;
/// A multiple of three, so that only the last step pads.
const STEP_BYTES: usize = 48 * 1024;

/// For a message of a few bytes.
pub(super) fn encode(bytes: &[u8]) -> Vec<u8> {
    STANDARD.encode(bytes).into()
}

pub(super) async fn encode_in_steps(bytes: &[u8]) -> Vec<u8> {
    let mut text = String::with_capacity(bytes.len().div_ceil(3) * GROUP);
    for piece in bytes.chunks(STEP_BYTES) {
        if !text.is_empty() {
            pause().await;
        }
        STANDARD.encode_string(piece, &mut text);
    }
    text.into()
}

/// A request's decoded bytes. Each holds one byte of the caller's window until it is released.
pub(super) struct Decoded {
    source: Box<dyn ByteSource>,
    /// The start of a group.
    text: Vec<u8>,
    is_broken: bool,
}

impl Decoded {
    pub(super) fn new(source: Box<dyn ByteSource>) -> Self {
        Self {
            source,
            text: Vec::new(),
            is_broken: false,
        }
    }

    fn decode(&mut self, more: &[u8]) -> Result<Bytes, Disconnected> {
        let mut text = [&self.text, more].concat();
        self.text = text.split_off(text.len() - text.len() % GROUP);
        let (groups, mut bytes) = (text.as_chunks::<GROUP>().0, Vec::with_capacity(text.len()));
        for run in groups.split_inclusive(|group| group.ends_with(b"=")) {
            let decoded = STANDARD.decode_vec(run.as_flattened(), &mut bytes);
            decoded.map_err(|_| self.fail())?;
        }
        self.source.release(text.len() - bytes.len())?;
        Ok(bytes.into())
    }

    fn fail(&mut self) -> Disconnected {
        self.is_broken = true;
        Disconnected
    }
}

impl ByteSource for Decoded {
    fn poll_data(&mut self, cx: &mut Context<'_>) -> Poll<Option<Result<Bytes, Disconnected>>> {
        Poll::Ready(match ready!(self.source.poll_data(cx)) {
            // After a failure the rest is read only to be discarded.
            next if self.is_broken => next,
            Some(Ok(text)) => Some(self.decode(&text)),
            None if !self.text.is_empty() => Some(Err(self.fail())),
            end => end,
        })
    }

    fn release(&mut self, count: usize) -> Result<(), Disconnected> {
        self.source.release(count)
    }

    fn flaw(&self) -> Option<&'static str> {
        let flaw = "its body is not padded base64 without white space, as grpc-web-text must be";
        self.is_broken.then_some(flaw).or(self.source.flaw())
    }
}
