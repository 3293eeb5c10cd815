//! Watching the reads of a source: how much has come, and when the next may be long in coming.

use std::cell::{Cell, OnceCell};
use std::io::{self, BufReader, Cursor, Read};
use std::rc::Rc;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];
/// Lines cannot be counted in gzip, so it is handed on in pieces of a few dozen boards. That keeps
/// the count of bytes near the record in hand.
const GZIP_PIECE: usize = 1024;

/// Answers what has been read so far.
pub(super) type Flush = Rc<dyn Fn()>;

#[derive(Default)]
pub(super) struct Watch {
    /// Reading a pipe or a terminal may wait for as long as its other end likes.
    pub(super) is_interactive: bool,
    before_waiting: OnceCell<Flush>,
    is_stopped: Cell<bool>,
    bytes: Cell<u64>,
    /// Zero for gzip.
    lines: Cell<u64>,
}

impl Watch {
    pub(super) fn new(is_interactive: bool) -> Self {
        Self {
            is_interactive,
            ..Self::default()
        }
    }

    /// Calls `flush` before each read that may wait.
    pub(super) fn before_waiting(&self, flush: &Flush) {
        self.before_waiting.get_or_init(|| Rc::clone(flush));
    }

    /// From now on, a read that may wait finds the end.
    pub(super) fn stop_waiting(&self) {
        self.is_stopped.set(self.is_interactive);
    }

    /// About how many bytes there are up to `line`. The reader runs a whole buffer ahead, which
    /// may be all of a small file of hard boards.
    pub(super) fn bytes_up_to(&self, line: u64) -> u64 {
        let (bytes, lines) = (self.bytes.get(), self.lines.get());
        if line < lines {
            (bytes as f64 * line as f64 / lines as f64) as u64
        } else {
            bytes
        }
    }
}

pub(super) struct Watched {
    source: Box<dyn Read>,
    watch: Rc<Watch>,
    is_gzip: bool,
}

impl Watched {
    pub(super) fn new(source: impl Read + 'static, watch: Rc<Watch>) -> Self {
        Self {
            source: Box::new(source),
            watch,
            is_gzip: false,
        }
    }
}

impl Read for Watched {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let watch = &*self.watch;
        if watch.is_stopped.get() {
            return Ok(0);
        }
        if watch.is_interactive {
            watch.before_waiting.get().inspect(|flush| flush());
            // A terminal would wait again after its end.
            let length = self.source.read(buffer)?;
            watch.is_stopped.set(length == 0);
            return Ok(length);
        }
        let most = if self.is_gzip { GZIP_PIECE } else { usize::MAX }.min(buffer.len());
        let length = self.source.read(&mut buffer[..most])?;
        let read = &buffer[..length];
        if !self.is_gzip {
            if watch.bytes.get() == 0 && read.starts_with(&GZIP_MAGIC) {
                let rest = std::mem::replace(&mut self.source, Box::new(io::empty()));
                self.source = Box::new(Cursor::new(read.to_vec()).chain(BufReader::new(rest)));
                self.is_gzip = true;
                return self.read(buffer);
            }
            watch
                .lines
                .update(|it| it + memchr::memchr_iter(b'\n', read).count() as u64);
        }
        watch.bytes.update(|it| it + length as u64);
        Ok(length)
    }
}
