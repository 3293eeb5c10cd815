//! A handler's messages, in the form that their caller asked for.

use bytes::Bytes;

use super::envelope::{COMPRESSED, PREFIX_BYTES, read_prefix, write_prefix};
use super::json::JsonMessages;
use super::request::Protocol;
use super::{gzip, web_text};
use crate::server::error::CallError;

/// Compressing less than this saves no packet.
const MIN_COMPRESSED_BYTES: usize = 1024;

/// Whole messages, ready to be sent.
pub(crate) struct Reply {
    pub(super) bytes: Bytes,
    /// Of the last message.
    pub(super) is_compressed: bool,
}

pub(crate) struct ReplyForm {
    pub(crate) protocol: Protocol,
    pub(crate) json: Option<JsonMessages>,
    pub(crate) compresses: bool,
}

impl ReplyForm {
    /// The reply for gRPC's `messages`, if that takes no work.
    pub(crate) fn unchanged(&self, messages: &Bytes) -> Option<Reply> {
        let start = if self.protocol.has_envelopes() {
            0
        } else {
            PREFIX_BYTES
        };
        let is_plain = self.json.is_none() && !self.protocol.replies_in_base64();
        (is_plain && !self.compresses).then(|| Reply {
            bytes: messages.slice(start..),
            is_compressed: false,
        })
    }

    pub(crate) async fn convert(self, mut messages: Bytes) -> Result<Reply, CallError> {
        let (mut output, mut is_compressed) = (Vec::new(), false);
        let prefix = if self.protocol.has_envelopes() {
            PREFIX_BYTES
        } else {
            0
        };
        while let Some((_, size)) = read_prefix(&messages) {
            let message = messages.split_to(PREFIX_BYTES + size).slice(PREFIX_BYTES..);
            let start = output.len();
            output.resize(start + prefix, 0);
            match &self.json {
                Some(json) => json.write_response(&message, &mut output).await?,
                None => output.extend_from_slice(&message),
            }
            // It ends a line of a stream, and keeps a shell's prompt off a unary reply.
            if self.json.is_some() && prefix == 0 {
                output.push(b'\n');
            }
            is_compressed = self.compresses && output.len() - start >= MIN_COMPRESSED_BYTES;
            if is_compressed {
                let plain = output.split_off(start + prefix);
                gzip::deflate(&plain, &mut output)
                    .await
                    .map_err(|_| CallError::Bug)?;
            }
            if prefix > 0 {
                write_prefix(
                    &mut output[start..],
                    if is_compressed { COMPRESSED } else { 0 },
                );
            }
        }
        if self.protocol.replies_in_base64() {
            output = web_text::encode_in_steps(&output).await;
        }
        Ok(Reply {
            bytes: output.into(),
            is_compressed,
        })
    }
}
