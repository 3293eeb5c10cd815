//! The prefix of each message in gRPC, gRPC-Web and Connect's streams: a byte of flags, then the
//! length as a big-endian `u32`.

pub(crate) const PREFIX_BYTES: usize = 5;

pub(super) const COMPRESSED: u8 = 0x01;
pub(super) const CONNECT_END: u8 = 0x02;
pub(super) const GRPC_WEB_TRAILERS: u8 = 0x80;

/// The flags and the length at the start of `bytes`.
pub(super) fn read_prefix(bytes: &[u8]) -> Option<(u8, usize)> {
    let [flags, length @ ..] = *bytes.first_chunk::<PREFIX_BYTES>()?;
    Some((flags, u32::from_be_bytes(length) as usize))
}

/// Fills in the room that was left before a message.
pub(crate) fn write_prefix(framed: &mut [u8], flags: u8) {
    let length = (framed.len() - PREFIX_BYTES) as u32;
    framed[0] = flags;
    framed[1..PREFIX_BYTES].copy_from_slice(&length.to_be_bytes());
}

pub(super) fn wrap(flags: u8, payload: &[u8]) -> Vec<u8> {
    let mut framed = [&[0; PREFIX_BYTES], payload].concat();
    write_prefix(&mut framed, flags);
    framed
}
