//! Decoding the base64 form of lz-string, an LZW code over UTF-16 units.
//!
//! Each character gives six bits, highest first, and each number is stored lowest bit first. The
//! codes 0 and 1 bring a new unit of 8 or 16 bits, 2 ends the text, and any other is an entry of
//! the dictionary. A code has as many bits as the number of the next entry needs.

use std::ops::Range;

const FIRST_ENTRY: usize = 3;

/// The text, unless `payload` is corrupt or holds more than `limit` units. Anything may follow it.
pub(super) fn decode(payload: &str, limit: usize) -> Option<String> {
    let sextets = payload.bytes().map_while(sextet);
    let mut bits = sextets.flat_map(|sextet| (0..6).rev().map(move |at| sextet >> at & 1));
    let mut read = |width: u32| {
        (0..width).try_fold(0, |number, at| {
            Some(number | usize::from(bits.next()?) << at)
        })
    };
    let mut text: Vec<u16> = Vec::new();
    // Every entry has been written before, so it is a range of the text.
    let mut entries: Vec<Range<usize>> = Vec::new();
    let mut previous: Option<Range<usize>> = None;
    while text.len() <= limit {
        let start = text.len();
        let highest = FIRST_ENTRY + entries.len();
        match (read(highest.ilog2() + 1)?, &previous) {
            (code @ (0 | 1), _) => {
                text.push(read(8 << code)? as u16);
                entries.push(start..start + 1);
            }
            (2, _) => return Some(String::from_utf16_lossy(&text)),
            (code, Some(previous)) if code == highest => {
                text.extend_from_within(previous.clone());
                text.push(text[previous.start]);
            }
            (code, _) => text.extend_from_within(entries.get(code - FIRST_ENTRY)?.clone()),
        }
        if let Some(previous) = previous.replace(start..text.len()) {
            entries.push(previous.start..start + 1);
        }
    }
    None
}

/// A `+` may have become a space, and the form for URLs has `-` for `/`.
fn sextet(character: u8) -> Option<u8> {
    Some(match character {
        b'A'..=b'Z' => character - b'A',
        b'a'..=b'z' => character - b'a' + 26,
        b'0'..=b'9' => character - b'0' + 52,
        b'+' | b' ' => 62,
        b'/' | b'-' => 63,
        _ => return None,
    })
}
