//! Unpacking a source if it starts as gzip does.

use std::io::{self, Chain, Cursor, ErrorKind, Read};

use flate2::read::MultiGzDecoder;

const MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Marks the errors of the source, to tell them from those of the decoder.
struct Source<R> {
    source: R,
    has_failed: bool,
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let result = self.source.read(buffer);
        self.has_failed = result.is_err();
        result
    }
}

type Packed<R> = MultiGzDecoder<Chain<Cursor<Vec<u8>>, Source<R>>>;

/// Exactly one of `plain` and `packed` is set.
pub(super) struct Unpacked<R> {
    plain: Option<R>,
    packed: Option<Box<Packed<R>>>,
    is_known: bool,
}

impl<R: Read> Unpacked<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            plain: Some(source),
            packed: None,
            is_known: false,
        }
    }

    pub(super) fn is_packed(&self) -> bool {
        self.packed.is_some()
    }

    /// Reads once, unless that gives only half of the magic number. `buffer` must hold all of it.
    pub(super) fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut count = 0;
        if let Some(source) = &mut self.plain {
            count = read_uninterrupted(source, buffer)?;
            if std::mem::replace(&mut self.is_known, true) {
                return Ok(count);
            }
            if buffer[..count] == MAGIC[..1] {
                count += read_uninterrupted(source, &mut buffer[1..])?;
            }
        }
        if let Some(source) = self.plain.take_if(|_| buffer[..count].starts_with(&MAGIC)) {
            let rest = Source {
                source,
                has_failed: false,
            };
            let whole = Cursor::new(buffer[..count].to_vec()).chain(rest);
            self.packed = Some(Box::new(MultiGzDecoder::new(whole)));
        }
        let Some(packed) = &mut self.packed else {
            return Ok(count);
        };
        read_uninterrupted(packed, buffer).map_err(|error| match error.kind() {
            _ if packed.get_ref().get_ref().1.has_failed => error,
            kind @ ErrorKind::UnexpectedEof => io::Error::new(kind, "the gzip data is cut short"),
            _ => io::Error::new(
                ErrorKind::InvalidData,
                format!("the gzip data is corrupt: {error}"),
            ),
        })
    }
}

fn read_uninterrupted(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}
