//! From the bytes of a file to UTF-8 text: one text, or one for each sheet of a workbook.

mod guard;
mod parquet;
mod parquet_lists;
mod sheets;

use std::fs::File;
use std::io::{self, Chain, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use flate2::read::MultiGzDecoder;

use self::parquet::JsonLines;
use self::sheets::Workbook;
use crate::error::invalid_data;

const GZIP: &[u8] = b"\x1f\x8b";
const ZIP: &[u8] = b"PK\x03\x04";
const PARQUET: &[u8] = b"PAR1";
/// The most bytes of a workbook, and of Parquet that is not in a file. Both are read from their end.
const MAX_IN_MEMORY: usize = 128 << 20;

pub(crate) enum Source<R> {
    Text(Box<DecodeReaderBytes<Unpacked<R>, Vec<u8>>>),
    /// The current sheet, as CSV.
    Sheets(Box<Workbook>, Cursor<Vec<u8>>),
    Parquet(Box<JsonLines>),
}

type WithHead<R> = Chain<Cursor<Vec<u8>>, R>;

pub(crate) enum Unpacked<R> {
    Plain(WithHead<R>),
    Gzip(Box<MultiGzDecoder<WithHead<R>>>),
}

impl<R: Read> Source<R> {
    /// `file`, if it is given, has the same contents as `bytes`.
    pub(crate) fn open(
        mut bytes: R,
        file: Option<File>,
        encoding: Option<&'static Encoding>,
        size: usize,
    ) -> io::Result<Self> {
        let mut head = Vec::new();
        bytes.by_ref().take(4).read_to_end(&mut head)?;
        let with_head = Cursor::new(head.clone()).chain(bytes);
        let unpacked = match (&head[..], file) {
            (ZIP, _) => {
                let mut workbook = Workbook::open(in_memory(with_head, "a workbook")?, size)?;
                let first = workbook.next_sheet()?.unwrap_or_default();
                return Ok(Self::Sheets(Box::new(workbook), Cursor::new(first)));
            }
            (PARQUET, Some(file)) => return JsonLines::open(file).map(Self::Parquet),
            (PARQUET, None) => {
                let bytes = bytes::Bytes::from(in_memory(with_head, "Parquet in a pipe")?);
                return JsonLines::open(bytes).map(Self::Parquet);
            }
            _ if head.starts_with(GZIP) => Unpacked::Gzip(Box::new(MultiGzDecoder::new(with_head))),
            _ => Unpacked::Plain(with_head),
        };
        let text = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding.unwrap_or(UTF_8)))
            .bom_override(true)
            .strip_bom(true)
            .build_with_buffer(unpacked, vec![0; 64 << 10])?;
        Ok(Self::Text(Box::new(text)))
    }

    /// Empty unless it is a workbook.
    pub(crate) fn sheet_name(&self) -> &str {
        match self {
            Self::Sheets(workbook, _) => &workbook.current_name,
            _ => "",
        }
    }

    /// Goes on to the next sheet, if there is one.
    pub(crate) fn next_text(&mut self) -> io::Result<bool> {
        let Self::Sheets(workbook, current) = self else {
            return Ok(false);
        };
        *current = Cursor::default();
        Ok(workbook
            .next_sheet()?
            .map(|it| *current = Cursor::new(it))
            .is_some())
    }
}

fn in_memory(source: impl Read, what: &str) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source
        .take(MAX_IN_MEMORY as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > MAX_IN_MEMORY {
        let most = MAX_IN_MEMORY >> 20;
        return Err(invalid_data(format!("{what} may have at most {most} MiB")));
    }
    Ok(bytes)
}

impl<R: Read> Read for Source<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Text(text) => text.read(buffer),
            Self::Sheets(_, sheet) => sheet.read(buffer),
            Self::Parquet(rows) => rows.read(buffer),
        }
    }
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(bytes) => bytes.read(buffer),
            Self::Gzip(packed) => packed.read(buffer).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => invalid_data("the gzip data is cut short"),
                io::ErrorKind::InvalidInput => {
                    invalid_data(format!("the gzip data is corrupt: {error}"))
                }
                _ => error,
            }),
        }
    }
}
