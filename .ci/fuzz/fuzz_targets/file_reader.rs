//! Any bytes, in reads of any size, give records on real lines, messages that are safe to print,
//! and at most one error, at the end.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use sudokud::formats::Reader;
use sudokud::fuzzing::parse_argument;

struct ShortReads<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for ShortReads<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.size.min(buffer.len());
        self.bytes.read(&mut buffer[..size])
    }
}

fn assert_printable(message: &str) {
    assert!(message.len() < 200 && !message.contains(char::is_control));
}

fuzz_target!(|bytes: &[u8]| {
    let endings = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
    let size = bytes.last().map_or(1, |&byte| usize::from(byte) + 1);
    let mut reader = Reader::new(ShortReads { bytes, size });
    while let Some(item) = reader.next() {
        match item {
            Ok(record) => {
                assert!((1..=endings + 1).contains(&record.line));
                if let Err(damage) = record.board {
                    assert_printable(&damage.to_string());
                }
            }
            Err(error) => {
                assert_printable(&error.to_string());
                assert!(reader.next().is_none());
            }
        }
    }
    if let Ok(Err(error)) = str::from_utf8(bytes).map(parse_argument) {
        assert_printable(&error);
    }
});
