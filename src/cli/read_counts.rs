//! How much of a source has been read, for the progress bar.

use std::io::{self, BufReader, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Lines cannot be counted in gzip, so it is handed on in pieces of a few dozen boards. That keeps
/// the count of bytes near the record in hand.
const GZIP_PIECE: usize = 1024;

#[derive(Default)]
pub(super) struct ReadCounts {
    bytes: AtomicU64,
    /// Zero for gzip.
    lines: AtomicU64,
}

impl ReadCounts {
    /// About how many bytes there are up to `line`. The reader runs a whole buffer ahead, which
    /// may be all of a small file of hard boards.
    pub(super) fn bytes_up_to(&self, line: u64) -> u64 {
        let (bytes, lines) = (self.bytes.load(Relaxed), self.lines());
        if line < lines {
            (bytes as f64 * line as f64 / lines as f64) as u64
        } else {
            bytes
        }
    }

    pub(super) fn lines(&self) -> u64 {
        self.lines.load(Relaxed)
    }
}

pub(super) struct CountingReader {
    source: Box<dyn Read>,
    counts: Arc<ReadCounts>,
    is_gzip: bool,
}

impl CountingReader {
    pub(super) fn new(source: impl Read + 'static, counts: Arc<ReadCounts>) -> Self {
        Self {
            source: Box::new(source),
            counts,
            is_gzip: false,
        }
    }
}

impl Read for CountingReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = if self.is_gzip { GZIP_PIECE } else { usize::MAX }.min(buffer.len());
        let length = self.source.read(&mut buffer[..most])?;
        let read = &buffer[..length];
        if !self.is_gzip {
            if self.counts.bytes.load(Relaxed) == 0 && read.starts_with(&GZIP_MAGIC) {
                let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
                self.source = Box::new(Cursor::new(read.to_vec()).chain(BufReader::new(rest)));
                self.is_gzip = true;
                return self.read(buffer);
            }
            let lines = memchr::memchr_iter(b'\n', read).count();
            self.counts.lines.fetch_add(lines as u64, Relaxed);
        }
        self.counts.bytes.fetch_add(length as u64, Relaxed);
        Ok(length)
    }
}
