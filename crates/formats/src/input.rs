//! A buffer over UTF-8 text that counts lines, and can go back to the head of the file.

use std::io::{self, BufRead, Read};
use std::ops::Range;

use crate::error::Failure;

/// The longest line, row or JSON object. It leaves room for pages of prose beside a board.
pub(crate) const MAX_ROW: usize = 4 << 20;
/// A line that is longer than this is not waited out.
pub(crate) const MAX_SKIPPED: usize = 256 << 20;
const READ_SIZE: usize = 64 << 10;

/// The readers of formats take an `Input<dyn Read>`, so that they are compiled once.
pub(crate) type Text<'a> = Input<dyn Read + 'a>;

pub(crate) struct Input<S: ?Sized> {
    /// `start..end` is unread.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    /// The line at `start`, from 1.
    line: u64,
    /// While it is set, what has been read stays in the buffer.
    keeps_head: bool,
    /// Whether CR and CRLF become LF.
    converts_line_ends: bool,
    follows_cr: bool,
    is_exhausted: bool,
    pub(crate) is_interactive: bool,
    pub(crate) source: S,
}

/// A place in the head of the file.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    start: usize,
    line: u64,
}

pub(crate) enum Line<'a> {
    /// Without its line end.
    Whole(&'a [u8]),
    TooLong,
}

impl<S: Read> Input<S> {
    pub(crate) fn new(source: S, converts_line_ends: bool, is_interactive: bool) -> Self {
        Self {
            buffer: Vec::new(),
            start: 0,
            end: 0,
            line: 1,
            keeps_head: false,
            converts_line_ends,
            follows_cr: false,
            is_exhausted: false,
            is_interactive,
            source,
        }
    }
}

impl Text<'_> {
    #[inline]
    pub(crate) fn unread(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    #[inline]
    pub(crate) fn line(&self) -> u64 {
        self.line
    }

    /// Reads more from the source, and may wait for it. False at its end.
    pub(crate) fn fill(&mut self) -> io::Result<bool> {
        if !self.keeps_head && self.start > 0 {
            self.buffer.copy_within(self.start..self.end, 0);
            (self.start, self.end) = (0, self.end - self.start);
        }
        if self.buffer.len() < self.end + READ_SIZE {
            self.buffer.resize(self.end + READ_SIZE, 0);
        }
        let known = self.end;
        while self.end == known && !self.is_exhausted {
            match self.source.read(&mut self.buffer[known..known + READ_SIZE]) {
                Ok(0) => self.is_exhausted = true,
                Ok(length) if self.converts_line_ends => {
                    self.convert_line_ends(known..known + length)
                }
                Ok(length) => self.end += length,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.end > known)
    }

    /// Appends the bytes at `new`, which starts at `end`, to the unread ones.
    fn convert_line_ends(&mut self, mut new: Range<usize>) {
        while !new.is_empty() {
            if std::mem::take(&mut self.follows_cr) && self.buffer[new.start] == b'\n' {
                new.start += 1;
            }
            let cr = memchr::memchr(b'\r', &self.buffer[new.clone()]);
            let length = cr.map_or(new.len(), |at| at + 1);
            if new.start != self.end {
                self.buffer
                    .copy_within(new.start..new.start + length, self.end);
            }
            (new.start, self.end) = (new.start + length, self.end + length);
            if cr.is_some() {
                (self.buffer[self.end - 1], self.follows_cr) = (b'\n', true);
            }
        }
    }

    /// Passes `length` bytes, and returns them.
    #[inline]
    pub(crate) fn advance(&mut self, length: usize) -> &[u8] {
        let lines = memchr::memchr_iter(b'\n', &self.unread()[..length]).count();
        self.advance_lines(length, lines as u64)
    }

    /// As [`Self::advance`], where the number of line ends in those bytes is known.
    #[inline]
    pub(crate) fn advance_lines(&mut self, length: usize, lines: u64) -> &[u8] {
        (self.start, self.line) = (self.start + length, self.line + lines);
        &self.buffer[self.start - length..self.start]
    }

    /// Passes the bytes that `is_skipped` takes, and returns the one after them.
    #[inline]
    pub(crate) fn skip_while(&mut self, is_skipped: impl Fn(u8) -> bool) -> io::Result<Option<u8>> {
        loop {
            let unread = self.unread();
            match unread.iter().position(|&it| !is_skipped(it)) {
                Some(0) => return Ok(Some(unread[0])),
                Some(length) => _ = self.advance(length),
                None => {
                    self.advance(unread.len());
                    // Nothing comes back to a head of more white space than a row has.
                    if self.head_length() > 2 * MAX_ROW || !self.fill()? {
                        return Ok(None);
                    }
                }
            }
        }
    }

    /// The next line, with its number.
    #[inline]
    pub(crate) fn next_line(&mut self) -> Result<Option<(u64, Line<'_>)>, Failure> {
        let (number, mut searched, mut skipped) = (self.line, 0, 0);
        let (length, ends) = loop {
            if let Some(at) = memchr::memchr(b'\n', &self.unread()[searched..]) {
                break (searched + at, 1);
            }
            searched = self.unread().len();
            if searched > MAX_ROW {
                self.advance_lines(searched, 0);
                (skipped, searched) = (skipped + searched, 0);
                if self.keeps_head {
                    return Ok(None);
                } else if skipped > MAX_SKIPPED {
                    let cause = format!("no line end in {} MiB", MAX_SKIPPED >> 20);
                    return Err(Failure::Syntax(number, cause));
                }
            }
            if !self.fill()? {
                if searched + skipped == 0 {
                    return Ok(None);
                }
                break (searched, 0);
            }
        };
        let line = &self.advance_lines(length + ends, ends as u64)[..length];
        let is_whole = skipped + length <= MAX_ROW;
        Ok(Some((
            number,
            if is_whole {
                Line::Whole(line)
            } else {
                Line::TooLong
            },
        )))
    }

    /// Runs `look`, and then goes back to where it began. To `look`, the file may end after about
    /// two rows of the longest kind.
    pub(crate) fn look_ahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        self.buffer.drain(..self.start);
        (self.start, self.end) = (0, self.end - self.start);
        let mark = self.mark();
        self.keeps_head = true;
        let found = look(self);
        self.keeps_head = false;
        self.go_to(mark);
        found
    }

    /// How far a look ahead has come.
    pub(crate) fn head_length(&self) -> usize {
        if self.keeps_head { self.start } else { 0 }
    }

    pub(crate) fn is_looking_ahead(&self) -> bool {
        self.keeps_head
    }

    /// It is valid until more is read outside a look ahead.
    pub(crate) fn mark(&self) -> Mark {
        let (start, line) = (self.start, self.line);
        Mark { start, line }
    }

    pub(crate) fn go_to(&mut self, mark: Mark) {
        (self.start, self.line) = (mark.start, mark.line);
    }

    /// Whether a source that may pause has sent nothing more to read.
    pub(crate) fn is_paused(&self) -> bool {
        self.is_interactive && !self.unread().iter().any(|it| !b" \t\n,".contains(it))
    }
}

impl Read for Text<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        self.consume(length);
        Ok(length)
    }
}

impl BufRead for Text<'_> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.unread().is_empty() {
            self.fill()?;
        }
        Ok(self.unread())
    }

    fn consume(&mut self, length: usize) {
        self.advance(length);
    }
}
