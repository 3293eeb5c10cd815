//! Turning UTF-16 into UTF-8. Every other encoding passes through, as boards are ASCII.

use std::io::{self, Read};
use std::ops::Range;

use super::gzip::Unpacked;

/// More than a pipe holds by default, so that a full read suggests a file.
const READ_SIZE: usize = 128 << 10;
/// Two UTF-16 code units: enough to tell the encoding with no byte-order mark.
const DETECTION_BYTES: usize = 4;
/// A code unit in this range is half a character, and waits for the next read.
const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;

#[derive(Clone, Copy)]
enum Encoding {
    Bytes,
    Utf16(fn([u8; 2]) -> u16),
}

impl Encoding {
    /// The encoding of a file that starts with `start`, and the length of its byte-order mark.
    fn detect(start: &[u8]) -> (Self, usize) {
        // With no mark, UTF-16 shows in its high bytes: 0 for ASCII, 0x25 for box drawing.
        match start {
            [0xef, 0xbb, 0xbf, ..] => (Self::Bytes, 3),
            [0xff, 0xfe, ..] => (Self::Utf16(u16::from_le_bytes), 2),
            [0xfe, 0xff, ..] => (Self::Utf16(u16::from_be_bytes), 2),
            _ if !start.contains(&0) => (Self::Bytes, 0),
            [_, 0 | 0x25, _, 0 | 0x25, ..] => (Self::Utf16(u16::from_le_bytes), 0),
            [0 | 0x25, _, 0 | 0x25, _, ..] => (Self::Utf16(u16::from_be_bytes), 0),
            _ => (Self::Bytes, 0),
        }
    }
}

pub(super) struct Decoder<R> {
    source: Unpacked<R>,
    encoding: Option<Encoding>,
    /// `raw[..kept]` is left over from earlier reads: under four bytes.
    raw: Box<[u8]>,
    kept: usize,
}

/// What a read says about the source.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum SourceState {
    /// It filled the buffer, so it probably has more at hand.
    HasMore,
    /// It gave all that it had, and may be waiting for an answer.
    Paused,
    Ended,
}

impl<R: Read> Decoder<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            source: Unpacked::new(source),
            encoding: None,
            raw: vec![0; READ_SIZE].into(),
            kept: 0,
        }
    }

    /// Reads once, and appends whatever that completes to `text`.
    pub(super) fn read_into(&mut self, text: &mut Vec<u8>) -> io::Result<SourceState> {
        let count = self.source.read(&mut self.raw[self.kept..])?;
        let end = self.kept + count;
        let source_state = match (count, end) {
            (0, _) => SourceState::Ended,
            (_, READ_SIZE) => SourceState::HasMore,
            _ if self.source.is_packed() => SourceState::HasMore,
            _ => SourceState::Paused,
        };

        let mut used = 0;
        let is_short_line = matches!(
            self.raw[..end],
            [1..0x80, b'\n'] | [1..0x80, 1..0x80, b'\n']
        );
        if self.encoding.is_none()
            && (end >= DETECTION_BYTES || is_short_line || source_state == SourceState::Ended)
        {
            let (encoding, mark) = Encoding::detect(&self.raw[..end]);
            (self.encoding, used) = (Some(encoding), mark);
        }
        let fresh = &self.raw[used..end];
        used += match self.encoding {
            None => 0,
            Some(Encoding::Utf16(unit)) => decode_utf16(fresh, unit, text),
            Some(Encoding::Bytes) => {
                text.extend_from_slice(fresh);
                fresh.len()
            }
        };
        self.raw.copy_within(used..end, 0);
        self.kept = end - used;
        Ok(source_state)
    }
}

/// Decodes the whole characters of `bytes`, and returns how many bytes they take.
fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, text: &mut Vec<u8>) -> usize {
    let pairs = match bytes.as_chunks().0 {
        [whole @ .., last] if HIGH_SURROGATES.contains(&unit(*last)) => whole,
        whole => whole,
    };
    for decoded in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
        text.extend_from_slice(character.encode_utf8(&mut [0; 4]).as_bytes());
    }
    pairs.len() * 2
}
