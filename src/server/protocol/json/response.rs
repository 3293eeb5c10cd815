//! From a response's protobuf to its JSON.

use std::io::Write;

use prost::encoding::decode_varint;
use prost_reflect::{DynamicMessage, FieldDescriptor, MessageDescriptor};

use sudokud_core::pause::pause;

/// Field 1, of a message.
const ITEM_KEY: u8 = 1 << 3 | 2;
const BYTES_IN_A_STEP: usize = 8 * 1024;

/// The `items` come first, as the server writes them. `None` if the protobuf is broken.
pub(super) async fn write(
    message: &MessageDescriptor,
    items: Option<(FieldDescriptor, MessageDescriptor)>,
    mut protobuf: &[u8],
    output: &mut Vec<u8>,
) -> Option<()> {
    let Some((field, item)) = items.filter(|_| protobuf.first() == Some(&ITEM_KEY)) else {
        return write_whole(message, protobuf, output);
    };
    write!(output, "{{\"{}\":[", field.json_name()).ok()?;
    let mut paused_at = output.len();
    while let Some(mut rest) = protobuf.strip_prefix(&[ITEM_KEY]) {
        let length = decode_varint(&mut rest).ok()? as usize;
        write_whole(&item, rest.split_off(..length)?, output)?;
        output.push(b',');
        protobuf = rest;
        if output.len() - paused_at >= BYTES_IN_A_STEP {
            paused_at = output.len();
            pause().await;
        }
    }
    *output.last_mut()? = b']';
    if protobuf.is_empty() {
        output.push(b'}');
    } else {
        // The other fields are written as an object, whose opening brace becomes a comma.
        let brace = output.len();
        write_whole(message, protobuf, output)?;
        output[brace] = b',';
    }
    Some(())
}

fn write_whole(message: &MessageDescriptor, protobuf: &[u8], output: &mut Vec<u8>) -> Option<()> {
    serde_json::to_writer(
        output,
        &DynamicMessage::decode(message.clone(), protobuf).ok()?,
    )
    .ok()
}
