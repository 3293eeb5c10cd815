//! Any bytes, under any options and in reads of any size, give records on real lines, messages that
//! are safe to print, and at most one error, at the end.

#![no_main]

use std::io::{self, Read};

use libfuzzer_sys::fuzz_target;
use sudokud_formats::{Defaults, Format, Options, Reader, Target, parse_argument};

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

fn assert_printable(message: impl ToString) {
    let message = message.to_string();
    assert!(message.len() < 4096 && !message.contains(char::is_control));
}

/// Half of all choices give the defaults.
fn options(choice: usize) -> Options {
    let mut options = Options::default();
    match choice % 20 {
        0 => options.format = Some(Format::Lines),
        1 => options.format = Some(Format::Csv),
        2 => options.format = Some(Format::Json),
        3 => options.target = Target::Attempts,
        4 => options.target = Target::Both,
        5 => options.id_column = Some("id".into()),
        6 | 7 => options.is_interactive = true,
        8 => options.defaults = Defaults::default().with_size(4).unwrap(),
        9 => options.defaults = Defaults::default().with_boxes(4, 3).unwrap(),
        _ => {}
    }
    options
}

fuzz_target!(|bytes: &[u8]| {
    let options = options(bytes.len());
    let is_packed = [&b"PK"[..], b"PAR1", b"\x1f\x8b"]
        .iter()
        .any(|it| bytes.starts_with(it));
    let endings = bytes.iter().filter(|byte| b"\r\n".contains(byte)).count() as u64;
    if let Ok(Some(Err(damage))) =
        str::from_utf8(bytes).map(|it| parse_argument(it, 1, &options).map(|it| it.board))
    {
        assert_printable(damage);
    }
    let size = bytes.last().map_or(1, |&byte| usize::from(byte) + 1);
    let mut reader = Reader::with_options(ShortReads { bytes, size }, options);
    while let Some(item) = reader.next() {
        match item {
            Ok(record) => {
                assert!(is_packed || (1..=endings + 1).contains(&record.line));
                record.board.err().into_iter().for_each(assert_printable);
            }
            Err(error) => {
                assert_printable(error);
                assert!(reader.next().is_none());
            }
        }
    }
});
