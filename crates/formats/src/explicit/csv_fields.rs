//! Cutting CSV into rows of fields. csv-core finds where each one ends.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::buffer::Buffer;
use super::error::{Error, MAX_ROW};
use crate::limits::MAX_SKIPPED_MEBIBYTES;

/// The fields of one row. Of an over-long row, the first ones are kept.
pub(super) struct Fields {
    parser: csv_core::Reader,
    text: Vec<u8>,
    ends: Vec<usize>,
    /// The line of a row that is partly read.
    open_line: Option<u64>,
    /// The bytes of input that the row has taken.
    length: usize,
    /// The last row ended in a CR, whose LF may be yet to come.
    after_cr: bool,
}

impl Fields {
    pub(super) fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            text: Vec::new(),
            ends: Vec::new(),
            open_line: None,
            length: 0,
            after_cr: false,
        }
    }

    pub(super) fn get(&self, index: usize) -> Option<&[u8]> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start..end)
    }

    pub(super) fn is_too_long(&self) -> bool {
        self.length > MAX_ROW
    }

    /// Goes on with a row, and returns its line once it is whole.
    pub(super) fn read_row(&mut self, buffer: &mut Buffer) -> Result<Option<u64>, Error> {
        if let Some(line) = self.open_line {
            return self.read_fields(buffer, line);
        }
        if !buffer.unread().is_empty() && std::mem::take(&mut self.after_cr) {
            buffer.consume(usize::from(buffer.unread()[0] == b'\n'));
        }
        let (Some(&first), line) = (buffer.unread().first(), buffer.line()) else {
            return Ok(None);
        };
        self.text.clear();
        self.ends.clear();
        self.length = 0;
        // The parser would pass over an empty row.
        if matches!(first, b'\n' | b'\r') {
            buffer.consume(1);
            self.after_cr = first == b'\r';
            self.ends.push(0);
            return Ok(Some(line));
        }
        self.open_line = Some(line);
        self.read_fields(buffer, line)
    }

    fn read_fields(&mut self, buffer: &mut Buffer, line: u64) -> Result<Option<u64>, Error> {
        let (mut text, mut ends) = ([0; 512], [0; 16]);
        loop {
            // The last row may lack its line end. Only an open quote makes the parser want more.
            let is_last = buffer.unread().is_empty();
            let input = match buffer.unread() {
                [] if buffer.has_ended() => b"\n",
                [] => return Ok(None),
                unread => unread,
            };
            let (result, read, written, ended) =
                self.parser.read_record(input, &mut text, &mut ends);
            if !self.is_too_long() {
                self.text.extend_from_slice(&text[..written]);
                self.ends.extend_from_slice(&ends[..ended]);
            }
            self.length += read;
            self.after_cr = input[..read].ends_with(b"\r");
            buffer.consume(if is_last { 0 } else { read });
            if result == ReadRecordResult::Record {
                return Ok(self.open_line.take());
            } else if is_last {
                return Err(Error::OpenQuote(line));
            } else if self.length >> 20 >= MAX_SKIPPED_MEBIBYTES {
                return Err(Error::EndlessRow(line));
            }
        }
    }
}
