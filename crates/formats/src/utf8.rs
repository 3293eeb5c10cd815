//! A source as UTF-8 text, for parsers that read from it themselves.

use std::io::{self, Cursor, Read};

use super::encoding::{Decoder, SourceState};

/// `source` unpacked if it is gzip, without its byte-order mark, and with UTF-16 or Latin-1 turned
/// into UTF-8. It reads from the source only when it has nothing left to give.
pub(crate) fn decoded<R: Read>(source: R) -> Decoded<R> {
    Decoded {
        decoder: Decoder::new(source),
        undecided: Vec::new(),
        ready: Cursor::default(),
        has_ended: false,
    }
}

/// See [`decoded`].
pub(crate) struct Decoded<R> {
    decoder: Decoder<R>,
    /// Between reads, the start of a character whose other bytes may be yet to come.
    undecided: Vec<u8>,
    ready: Cursor<Vec<u8>>,
    has_ended: bool,
}

impl<R: Read> Decoded<R> {
    fn fill(&mut self) -> io::Result<()> {
        self.has_ended = self.decoder.read_into(&mut self.undecided)? == SourceState::Ended;
        self.ready.set_position(0);
        let ready = self.ready.get_mut();
        ready.clear();
        let mut rest = &self.undecided[..];
        while let Err(error) = str::from_utf8(rest) {
            ready.extend_from_slice(&rest[..error.valid_up_to()]);
            rest = &rest[error.valid_up_to()..];
            if error.error_len().is_none() && !self.has_ended {
                self.undecided = rest.to_vec();
                return Ok(());
            }
            ready.extend_from_slice(char::from(rest[0]).encode_utf8(&mut [0; 4]).as_bytes());
            rest = &rest[1..];
        }
        ready.extend_from_slice(rest);
        self.undecided.clear();
        Ok(())
    }
}

impl<R: Read> Read for Decoded<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let count = self.ready.read(buffer)?;
            if count > 0 || buffer.is_empty() || self.has_ended {
                return Ok(count);
            }
            self.fill()?;
        }
    }
}
