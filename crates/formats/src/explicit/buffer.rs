//! The decoded bytes that are not yet cut into rows.

use std::io::{self, BufRead};

use super::error::{Error, MAX_ROW};
use crate::limits::MAX_SKIPPED_MEBIBYTES;

/// A line without its ending.
pub(super) struct Line<'a> {
    pub(super) number: u64,
    /// `None` if it is longer than [`MAX_ROW`].
    pub(super) text: Option<&'a [u8]>,
}

#[derive(Default)]
pub(super) struct Buffer {
    bytes: Vec<u8>,
    start: usize,
    line_ends: u64,
    /// How much of an over-long line has been discarded.
    discarded: usize,
    has_ended: bool,
}

impl Buffer {
    /// Reads from the source once.
    pub(super) fn fill(&mut self, source: &mut impl BufRead) -> io::Result<()> {
        self.bytes.drain(..self.start);
        self.start = 0;
        let fresh = source.fill_buf()?;
        let length = fresh.len();
        self.bytes.extend_from_slice(fresh);
        source.consume(length);
        self.has_ended = length == 0;
        Ok(())
    }

    pub(super) fn unread(&self) -> &[u8] {
        &self.bytes[self.start..]
    }

    /// Whether the source has nothing beyond the unread bytes.
    pub(super) fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Whether it is worth waiting for more bytes before any are consumed.
    pub(super) fn may_grow(&self) -> bool {
        !self.has_ended && self.unread().len() <= MAX_ROW
    }

    /// The line of the first unread byte, from 1.
    pub(super) fn line(&self) -> u64 {
        self.line_ends + 1
    }

    pub(super) fn consume(&mut self, count: usize) {
        self.line_ends += memchr::memchr_iter(b'\n', &self.unread()[..count]).count() as u64;
        self.start += count;
    }

    /// Consumes white space, and returns the byte after it.
    pub(super) fn skip_space(&mut self) -> Option<u8> {
        self.consume(self.unread().len() - self.unread().trim_ascii_start().len());
        self.unread().first().copied()
    }

    /// The next whole line. Only LF ends one, so that a stray CR cannot make two rows of one.
    pub(super) fn next_line(&mut self) -> Result<Option<Line<'_>>, Error> {
        let (start, number, available) = (self.start, self.line(), self.unread().len());
        let length = match memchr::memchr(b'\n', self.unread()) {
            Some(length) => length,
            None if self.has_ended && available + self.discarded > 0 => available,
            None => {
                if available > MAX_ROW {
                    self.discarded += available;
                    self.start += available;
                }
                if self.discarded >> 20 >= MAX_SKIPPED_MEBIBYTES {
                    return Err(Error::EndlessRow(number));
                }
                return Ok(None);
            }
        };
        self.start += available.min(length + 1);
        self.line_ends += 1;
        let is_whole = std::mem::take(&mut self.discarded) + length <= MAX_ROW;
        let text = &self.bytes[start..start + length];
        let text = is_whole.then(|| text.strip_suffix(b"\r").unwrap_or(text));
        Ok(Some(Line { number, text }))
    }
}
