//! Splitting text at LF, CRLF or CR, in bounded memory.

use std::io::{self, Read};

use super::encoding::{Decoder, SourceState};
use super::limits::MAX_LINE;
use super::record::Record;
use sudokud_core::board::{Board, CELLS};

/// A line without its ending, or one piece of an over-long line.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) text: &'a [u8],
    pub(super) number: u64,
    /// How many bytes of the line came in earlier pieces.
    pub(super) offset: usize,
    pub(super) is_last_piece: bool,
}

impl<'a> Line<'a> {
    /// A line that is all in one piece.
    pub(super) fn whole(text: &'a [u8], number: u64) -> Self {
        Self {
            text,
            number,
            offset: 0,
            is_last_piece: true,
        }
    }
}

pub(super) struct Lines<R> {
    decoder: Decoder<R>,
    source_state: SourceState,
    /// `buffer[start..]` is unread, and its first `searched` bytes hold no line ending.
    buffer: Vec<u8>,
    start: usize,
    searched: usize,
    number: u64,
    offset: usize,
    /// The last line ended in a CR whose LF may be yet to come.
    after_cr: bool,
}

impl<R: Read> Lines<R> {
    pub(super) fn new(source: R) -> Self {
        Self {
            decoder: Decoder::new(source),
            source_state: SourceState::HasMore,
            buffer: Vec::new(),
            start: 0,
            searched: 0,
            number: 1,
            offset: 0,
            after_cr: false,
        }
    }

    /// Reads from the source once. Call it only when no line is buffered.
    pub(super) fn fill(&mut self) -> io::Result<()> {
        self.buffer.drain(..self.start);
        self.start = 0;
        self.source_state = self.decoder.read_into(&mut self.buffer)?;
        self.skip_lf_after_cr();
        Ok(())
    }

    pub(super) fn is_exhausted(&self) -> bool {
        self.source_state == SourceState::Ended && self.start == self.buffer.len()
    }

    /// Whether the source stopped at the end of a line, as a person or a waiting program does.
    pub(super) fn is_paused(&self) -> bool {
        self.source_state == SourceState::Paused && self.start == self.buffer.len()
    }

    pub(super) fn next_buffered(&mut self) -> Option<Line<'_>> {
        let (start, number, offset) = (self.start, self.number, self.offset);
        let available = (self.buffer.len() - start).min(MAX_LINE + 1);
        let unsearched = &self.buffer[start + self.searched..start + available];
        let (length, is_last_piece) = match memchr::memchr2(b'\n', b'\r', unsearched) {
            Some(found) => (self.searched + found, true),
            None if available > MAX_LINE => (MAX_LINE, false),
            None if available > 0 && self.source_state == SourceState::Ended => (available, true),
            None => {
                self.searched = available;
                return None;
            }
        };
        if is_last_piece {
            self.end_line(length);
        } else {
            self.start += length;
            self.searched = 0;
            self.offset = offset.saturating_add(length);
        }
        Some(Line {
            text: &self.buffer[start..start + length],
            number,
            offset,
            is_last_piece,
        })
    }

    /// The next line, if it is 81 bare cells. Checking the cells also shows that no line ends
    /// among them, so there is no search.
    #[inline]
    pub(super) fn next_bare_board(&mut self) -> Option<Record> {
        let (cells, [b'\n' | b'\r', ..]) = self.buffer[self.start..].split_at_checked(CELLS)?
        else {
            return None;
        };
        let (line, board) = (self.number, Ok(Board::from_bare_cells(cells)?));
        self.end_line(CELLS);
        Some(Record::new(line, board))
    }

    #[inline]
    fn end_line(&mut self, length: usize) {
        let end = self.start + length;
        self.after_cr = self.buffer.get(end) == Some(&b'\r');
        self.start = self.buffer.len().min(end + 1);
        (self.searched, self.offset) = (0, 0);
        self.number += 1;
        self.skip_lf_after_cr();
    }

    #[inline]
    fn skip_lf_after_cr(&mut self) {
        if self.after_cr
            && let Some(&next) = self.buffer.get(self.start)
        {
            self.start += usize::from(next == b'\n');
            self.after_cr = false;
        }
    }
}
