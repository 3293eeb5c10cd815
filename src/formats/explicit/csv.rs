//! Every row under a header as one row, an empty one too.

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::buffer::Buffer;
use super::columns::{Columns, Selection, quoted};
use super::error::{Error, MAX_ROW, too_long};
use super::row::{self, Id, Row};
use crate::formats::limits::MAX_SKIPPED_MEBIBYTES;

/// Of those that the header has equally often, the last is taken.
const DELIMITERS: [u8; 4] = *b"|;\t,";
/// For a file of one column, where a comma may be part of a board. UTF-8 never has this byte.
const NO_DELIMITER: u8 = 0xff;

pub(super) struct CsvRows {
    columns: Columns,
    fields: Option<Fields>,
    header: Option<(Vec<String>, Selection)>,
}

impl CsvRows {
    pub(super) fn new(columns: Columns) -> Self {
        Self {
            columns,
            fields: None,
            header: None,
        }
    }

    pub(super) fn next_row(&mut self, buffer: &mut Buffer) -> Result<Option<Row>, Error> {
        if self.fields.is_none() {
            self.fields = detect_delimiter(buffer).map(Fields::new);
        }
        let Some(fields) = &mut self.fields else {
            return Ok(None);
        };
        while let Some(line) = fields.read_row(buffer)? {
            let Some((names, selection)) = &self.header else {
                self.header = Some(read_header(fields, line, &self.columns)?);
                continue;
            };
            let board = |index| match fields.get(index) {
                _ if fields.is_too_long() => Err(too_long()),
                Some(text) => row::parse(text),
                None => Err(format!("the row ends before {}", quoted(&names[index]))),
            };
            let id = |index| {
                let text = fields.get(index).map(String::from_utf8_lossy);
                text.map_or(Id::Missing, |text| Id::Text(text.into()))
            };
            return Ok(Some(selection.row(line, board, id)));
        }
        Ok(None)
    }
}

fn read_header(
    fields: &Fields,
    line: u64,
    columns: &Columns,
) -> Result<(Vec<String>, Selection), Error> {
    let names = (0..).map_while(|index| fields.get(index));
    let names: Vec<String> = names.map(|it| String::from_utf8_lossy(it).into()).collect();
    if names.iter().any(|name| row::parse(name.as_bytes()).is_ok()) {
        return Err(Error::NoHeader(line));
    }
    let selection = columns.select(&names)?;
    Ok((names, selection))
}

/// The delimiter that the header has most often outside quotes, once all of it is buffered.
fn detect_delimiter(buffer: &mut Buffer) -> Option<u8> {
    let is_line_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    buffer.consume(
        buffer
            .unread()
            .iter()
            .take_while(|it| is_line_end(it))
            .count(),
    );
    let mut counts = [0_usize; 256];
    let parts = buffer.unread().split(|&byte| byte == b'"');
    let is_whole = parts.step_by(2).flatten().any(|byte| {
        counts[usize::from(*byte)] += 1;
        is_line_end(byte)
    });
    let count = |delimiter: &u8| counts[usize::from(*delimiter)];
    let found = DELIMITERS.into_iter().filter(|it| count(it) > 0);
    (is_whole || !buffer.may_grow()).then(|| found.max_by_key(count).unwrap_or(NO_DELIMITER))
}

/// The fields of one row. Of an over-long row, the first ones are kept.
struct Fields {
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
    fn new(delimiter: u8) -> Self {
        Self {
            parser: ReaderBuilder::new().delimiter(delimiter).build(),
            text: Vec::new(),
            ends: Vec::new(),
            open_line: None,
            length: 0,
            after_cr: false,
        }
    }

    fn get(&self, index: usize) -> Option<&[u8]> {
        let end = *self.ends.get(index)?;
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        self.text.get(start..end)
    }

    fn is_too_long(&self) -> bool {
        self.length > MAX_ROW
    }

    /// Goes on with a row, and returns its line once it is whole.
    fn read_row(&mut self, buffer: &mut Buffer) -> Result<Option<u64>, Error> {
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
