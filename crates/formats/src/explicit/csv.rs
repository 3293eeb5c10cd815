//! Every row under a header as one row, an empty one too.

use super::buffer::Buffer;
use super::columns::{Columns, Selection, quoted};
use super::csv_fields::Fields;
use super::error::{Error, too_long};
use super::row::{self, Id, Row};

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
            let text = |index| str::from_utf8(fields.get(index)?).ok();
            selection.check_rivals(names, text)?;
            let board = |index, target| match fields.get(index) {
                _ if fields.is_too_long() => Err(too_long()),
                Some(text) => row::parse(text, target, self.columns.assumed),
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
    if names.iter().any(|name| row::is_board(name.as_bytes())) {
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
