//! The iterator that drives reading and cutting rows.

use std::io::{BufReader, Read};

use super::buffer::Buffer;
use super::columns::Columns;
use super::csv::CsvRows;
use super::error::Error;
use super::json::JsonRows;
use super::lines;
use super::row::Row;
use crate::names::Target;
use crate::utf8::Decoded;
use crate::{Assumed, decoded};

/// Room for all that one read of the source decodes to, so that none of it is left waiting.
const READ_SIZE: usize = 256 << 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Lines,
    Csv,
    Json,
    /// JSON if the first character is a bracket, else CSV.
    CsvOrJson,
}

/// The rows of one file, in order and in bounded memory. An error is the last item.
pub struct RowReader<R> {
    source: BufReader<Decoded<R>>,
    buffer: Buffer,
    parser: Parser,
    ready: Option<Result<Row, Error>>,
    has_rows: bool,
    is_finished: bool,
}

enum Parser {
    Lines(Target, Assumed),
    Csv(Box<CsvRows>),
    Json(Box<JsonRows>),
    Undecided(Columns),
}

impl Parser {
    fn new(format: Format, columns: Columns) -> Self {
        match format {
            Format::Lines => Self::Lines(columns.kind.target(), columns.assumed),
            Format::Csv => Self::Csv(Box::new(CsvRows::new(columns))),
            Format::Json => Self::Json(Box::new(JsonRows::new(columns))),
            Format::CsvOrJson => Self::Undecided(columns),
        }
    }

    /// The next row, if all of it is buffered.
    fn next_row(&mut self, buffer: &mut Buffer) -> Result<Option<Row>, Error> {
        match self {
            Self::Lines(target, assumed) => lines::next_row(buffer, *target, *assumed),
            Self::Csv(rows) => rows.next_row(buffer),
            Self::Json(rows) => rows.next_row(buffer),
            Self::Undecided(columns) => {
                let format = match buffer.unread().trim_ascii_start() {
                    [] if buffer.may_grow() => return Ok(None),
                    [b'{' | b'[', ..] => Format::Json,
                    _ => Format::Csv,
                };
                *self = Self::new(format, std::mem::take(columns));
                self.next_row(buffer)
            }
        }
    }
}

impl<R: Read> RowReader<R> {
    pub fn new(source: R, format: Format, columns: Columns) -> Self {
        Self {
            source: BufReader::with_capacity(READ_SIZE, decoded(source)),
            buffer: Buffer::default(),
            parser: Parser::new(format, columns),
            ready: None,
            has_rows: false,
            is_finished: false,
        }
    }

    /// Whether the next call of `next` has to read from the source, and so may wait.
    pub fn would_block(&self) -> bool {
        self.ready.is_none() && !self.is_finished
    }

    fn parse_buffered(&mut self) {
        match self.parser.next_row(&mut self.buffer) {
            Ok(Some(row)) => (self.ready, self.has_rows) = (Some(Ok(row)), true),
            Ok(None) if !self.buffer.has_ended() => {}
            Ok(None) if self.has_rows => self.is_finished = true,
            Ok(None) => self.fail(Error::NoRows),
            Err(error) => self.fail(error),
        }
    }

    fn fail(&mut self, error: Error) {
        (self.ready, self.is_finished) = (Some(Err(error)), true);
    }
}

impl<R: Read> Iterator for RowReader<R> {
    type Item = Result<Row, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.would_block() {
            match self.buffer.fill(&mut self.source) {
                Ok(()) => self.parse_buffered(),
                Err(error) => self.fail(error.into()),
            }
        }
        let item = self.ready.take();
        // Staying one row ahead is what makes `would_block` exact.
        if self.would_block() {
            self.parse_buffered();
        }
        item
    }
}
