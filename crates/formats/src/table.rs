//! The rows of a table, which csv-core splits into fields.

use std::borrow::Cow;
use std::iter;
use std::ops::Range;

use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};

use crate::error::{Cause, Failure};
use crate::input::{MAX_ROW, MAX_SKIPPED, Text};
use crate::rows::{Fields, Row, RowReader};

/// As in a spreadsheet.
const MAX_COLUMNS: usize = 16_384;
/// Each costs a search for its end.
const MAX_OPEN_QUOTES: usize = 100;

/// What the head of a file says of its table.
#[derive(Clone)]
pub(crate) struct Layout {
    pub(crate) separator: u8,
    /// From the header. With none, the columns are numbered.
    pub(crate) names: Vec<Cow<'static, str>>,
    pub(crate) has_header: bool,
    /// The line after the header, or that of the first row.
    pub(crate) first_line: u64,
}

/// Splits one record after another. A quoted field may take several lines.
pub(crate) struct Splitter {
    parser: csv_core::Reader,
    separator: u8,
    text: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
    /// If it is, `count` is that of the fields before the limit.
    is_too_long: bool,
}

impl Splitter {
    pub(crate) fn new(separator: u8) -> Self {
        let parser = ReaderBuilder::new()
            .delimiter(separator)
            .terminator(Terminator::Any(b'\n'))
            .build();
        Self {
            parser,
            separator,
            text: vec![0; 1024],
            ends: vec![0; 64],
            count: 0,
            is_too_long: false,
        }
    }

    #[inline]
    pub(crate) fn fields(&self) -> Fields<'_> {
        Fields::Table(&self.text, &self.ends[..self.count])
    }

    /// Reads the record that starts at `input`, which is not at a blank line or the end. If a quote
    /// in it is not closed, reads nothing and returns false.
    #[inline]
    pub(crate) fn split(&mut self, input: &mut Text) -> Result<bool, Failure> {
        let (first_line, mut consumed, mut length) = (self.parser.line(), 0, 0);
        (self.count, self.is_too_long) = (0, false);
        let is_closed = loop {
            let has_more = consumed < input.unread().len() || input.fill()?;
            let bytes = if has_more {
                &input.unread()[consumed..]
            } else {
                b"\n"
            };
            let (result, read, written, ended) = self.parser.read_record(
                bytes,
                &mut self.text[length..],
                &mut self.ends[self.count..],
            );
            (consumed, length, self.count) = (
                consumed + if has_more { read } else { 0 },
                length + written,
                self.count + ended,
            );
            match result {
                ReadRecordResult::Record | ReadRecordResult::End => {
                    let lines = self.parser.line() - first_line - u64::from(!has_more);
                    // Two stray quotes close each other, with the rows between them in one field.
                    if lines > 1 && self.has_row_in_field(length) {
                        break false;
                    }
                    input.advance_lines(consumed, lines);
                    break true;
                }
                ReadRecordResult::InputEmpty if !has_more => break false,
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull if length < MAX_ROW => self.text.resize(2 * length, 0),
                ReadRecordResult::OutputEndsFull if self.count <= MAX_COLUMNS => {
                    self.ends.resize(2 * self.count, 0)
                }
                _ if self.has_row_in_field(length) => break false,
                _ => {
                    input.advance(consumed);
                    self.is_too_long = true;
                    break self.skip_rest(input)?;
                }
            }
        };
        if !is_closed {
            self.parser.reset();
        }
        Ok(is_closed)
    }

    /// Whether the first `length` bytes of the fields hold a whole line that is a row with a board.
    #[cold]
    fn has_row_in_field(&self, length: usize) -> bool {
        let is_board =
            |it: &[u8]| it.len() >= 81 && it.iter().all(|it| *it == b'.' || it.is_ascii_digit());
        // The first line of a field lacks the fields before it.
        let is_row = |(index, line): (usize, &[u8])| {
            let mut fields = line.split(|&it| it == self.separator);
            let least = if index == 0 { 2 } else { self.count.max(2) };
            fields.clone().count() >= least && fields.any(is_board)
        };
        let starts = iter::once(0).chain(self.ends[..self.count].iter().copied());
        let ends = self.ends[..self.count].iter().copied().chain([length]);
        let mut fields = starts.zip(ends).map(|(start, end)| &self.text[start..end]);
        fields.any(|it| it.contains(&b'\n') && it.split(|&it| it == b'\n').enumerate().any(is_row))
    }

    /// Passes over the rest of a record that is too long.
    #[cold]
    fn skip_rest(&mut self, input: &mut Text) -> Result<bool, Failure> {
        let (line, mut skipped) = (input.line(), 0);
        while skipped < MAX_SKIPPED
            && input.head_length() <= 2 * MAX_ROW
            && (!input.unread().is_empty() || input.fill()?)
        {
            let (result, read, ..) =
                self.parser
                    .read_record(input.unread(), &mut [0; 4096], &mut [0; 512]);
            skipped += input.advance(read).len();
            if result == ReadRecordResult::Record {
                return Ok(true);
            }
        }
        self.parser.reset();
        Err(Failure::Syntax(
            line,
            "the end of a row of more than 4 MiB was not found".into(),
        ))
    }
}

pub(crate) struct TableRows {
    layout: Layout,
    splitter: Splitter,
    /// Whether an empty row is a record, if another row follows it.
    keeps_empty_rows: bool,
    /// The lines of the empty rows that are due, and the line of the row after them.
    empty_rows: Range<u64>,
    waiting: Option<(u64, bool)>,
    open_quotes: usize,
}

impl TableRows {
    pub(crate) fn new(layout: Layout, keeps_empty_rows: bool) -> Self {
        let (splitter, first) = (Splitter::new(layout.separator), layout.first_line);
        Self {
            layout,
            splitter,
            keeps_empty_rows,
            empty_rows: first..first,
            waiting: None,
            open_quotes: 0,
        }
    }

    /// Splits the next row that is not empty. Returns its line, and whether its quotes are closed.
    #[inline]
    fn advance(&mut self, input: &mut Text) -> Result<Option<(u64, bool)>, Failure> {
        while let Some(first) = input.skip_while(|it| it == b'\n')? {
            let line = input.line();
            if line < self.layout.first_line || (first == b'#' && is_comment(input)?) {
                input.next_line()?;
                continue;
            }
            if !self.splitter.split(input)? {
                self.open_quotes += 1;
                if self.open_quotes > MAX_OPEN_QUOTES {
                    return Err(Failure::Syntax(
                        line,
                        format!("more than {MAX_OPEN_QUOTES} quotes are not closed"),
                    ));
                }
                input.next_line()?;
                return Ok(Some((line, false)));
            }
            if self.is_row(first) {
                return Ok(Some((line, true)));
            }
            if input.head_length() > 2 * MAX_ROW {
                break;
            }
        }
        Ok(None)
    }

    /// Empty rows, the rules and fences of Markdown and the header of a second file are no rows. A
    /// table of one column writes its missing value as `""`.
    #[inline]
    fn is_row(&self, first: u8) -> bool {
        let Splitter {
            text,
            ends,
            count,
            is_too_long,
            ..
        } = &self.splitter;
        let text = &text[..ends[..*count].last().copied().unwrap_or(0)];
        let names = &self.layout.names;
        let is_header = || {
            self.splitter
                .fields()
                .texts()
                .zip(names)
                .all(|(it, name)| it.trim() == name)
        };
        *is_too_long
            || (first == b'"' && names.len() == 1 && text.is_empty())
            || (text.iter().any(|it| !b" \t-:`\x1a".contains(it))
                && !(text.starts_with(names[0].as_bytes()) && *count == names.len() && is_header()))
    }
}

/// Whether the next line is a comment. One that starts with an id such as `#12` has a board after it,
/// and `#` alone may be the name of a column.
pub(crate) fn is_comment(input: &mut Text) -> Result<bool, Failure> {
    if !input.unread().starts_with(b"#") {
        return Ok(false);
    }
    while !input.unread().contains(&b'\n') && input.unread().len() < 1 << 16 && input.fill()? {}
    let line = input
        .unread()
        .split(|&it| it == b'\n')
        .next()
        .unwrap_or_default();
    let mut later_fields = line.split(|it| b",;\t|".contains(it)).skip(1);
    let has_board = later_fields.any(|it| {
        it.iter()
            .filter(|it| it.is_ascii_digit() || **it == b'.')
            .count()
            >= 16
    });
    Ok(!has_board
        && line
            .get(1)
            .is_none_or(|it| it.is_ascii_alphabetic() || b" #".contains(it)))
}

impl RowReader for TableRows {
    fn next_row(&mut self, input: &mut Text, visit: &mut dyn FnMut(&Row)) -> Result<bool, Failure> {
        let (line, is_closed) = match self.waiting.take() {
            Some(row) => row,
            None => match self.advance(input)? {
                Some(row) => row,
                None => return Ok(false),
            },
        };
        if self.keeps_empty_rows {
            self.empty_rows.end = line;
            if let Some(empty) = self.empty_rows.next() {
                self.waiting = Some((line, is_closed));
                visit(&Row {
                    names: &self.layout.names,
                    fields: Fields::Table(&[], &[]),
                    ..Row::at(empty)
                });
                return Ok(true);
            }
            self.empty_rows.start = input.line();
        }
        let damage = match self.splitter.is_too_long {
            true => Some(Cause::TooLong(MAX_ROW >> 20)),
            false => (!is_closed).then_some(Cause::StrayQuote),
        };
        visit(&Row {
            names: &self.layout.names,
            fields: self.splitter.fields(),
            damage,
            ..Row::at(line)
        });
        Ok(true)
    }
}
