//! From a response's protobuf to its JSON.
//!
//! A dynamic message takes over a hundred times its protobuf. So a long message is never decoded
//! whole: the messages within it are written one by one, and then its other fields.

use std::io::Write;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use prost::encoding::{DecodeContext, decode_key, decode_varint, skip_field};
use prost_reflect::{DynamicMessage, MessageDescriptor};

use sudokud_core::pause::pause;

/// The longest protobuf that is decoded whole, and the JSON that is written in a step.
const WHOLE_BYTES: usize = 2 * 1024;
const BYTES_IN_A_STEP: usize = 8 * 1024;

/// The occurrences of a field must be together, as the server writes them. `None` if the protobuf
/// is broken.
pub(super) async fn write(
    message: &MessageDescriptor,
    protobuf: &[u8],
    output: &mut Vec<u8>,
) -> Option<()> {
    match protobuf.len() {
        ..=WHOLE_BYTES => write_whole(message, protobuf, output),
        _ => write_in_parts(message, protobuf, output).await,
    }
}

fn write_in_parts<'a>(
    message: &'a MessageDescriptor,
    mut protobuf: &'a [u8],
    output: &'a mut Vec<u8>,
) -> BoxFuture<'a, Option<()>> {
    async move {
        let (mut others, mut paused_at) = (Vec::new(), output.len());
        output.push(b'{');
        while !protobuf.is_empty() {
            let (number, whole, mut value) = next_field(&mut protobuf)?;
            let field = message.get_field(number)?;
            let Some(part) = field.kind().as_message().cloned() else {
                others.extend_from_slice(whole);
                continue;
            };
            let bracket = if field.is_list() { "[" } else { "" };
            write!(output, "\"{}\":{bracket}", field.json_name()).ok()?;
            loop {
                decode_varint(&mut value).ok()?;
                write(&part, value, output).await?;
                if output.len() - paused_at >= BYTES_IN_A_STEP {
                    paused_at = output.len();
                    pause().await;
                }
                let mut rest = protobuf;
                match next_field(&mut rest) {
                    Some((next, _, more)) if next == number => (protobuf, value) = (rest, more),
                    _ => break,
                }
                output.push(b',');
            }
            output.extend_from_slice(if field.is_list() { b"]," } else { b"," });
        }
        // The other fields are written as an object, which loses its opening brace.
        let brace = output.len();
        write_whole(message, &others, output)?;
        output.remove(brace);
        if output.ends_with(b",}") {
            output.remove(output.len() - 2);
        }
        Some(())
    }
    .boxed()
}

/// Takes a field from `protobuf`: its number, all its bytes, and those after its key.
fn next_field<'a>(protobuf: &mut &'a [u8]) -> Option<(u32, &'a [u8], &'a [u8])> {
    let whole = *protobuf;
    let (number, wire_type) = protobuf.first().and_then(|_| decode_key(protobuf).ok())?;
    let value = *protobuf;
    skip_field(wire_type, number, protobuf, DecodeContext::default()).ok()?;
    let taken = |from: &'a [u8]| &from[..from.len() - protobuf.len()];
    Some((number, taken(whole), taken(value)))
}

fn write_whole(message: &MessageDescriptor, protobuf: &[u8], output: &mut Vec<u8>) -> Option<()> {
    serde_json::to_writer(
        output,
        &DynamicMessage::decode(message.clone(), protobuf).ok()?,
    )
    .ok()
}
