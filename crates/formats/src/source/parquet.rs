//! The rows of a Parquet file as JSON Lines. One page of each column is in memory at a time.

use std::io::{self, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use bytes::Bytes;
use parquet::basic::Compression;
use parquet::errors::ParquetError;
use parquet::file::reader::{ChunkReader, FileReader, Length, SerializedFileReader};
use parquet::record::reader::RowIter;
use parquet::record::{Field, Row};
use serde::{Serialize, Serializer};

use super::guard::guarded;
use super::parquet_lists::Counted;
use crate::input::MAX_ROW;

const NOUN: &str = "Parquet file";
/// The most bytes of one page, packed or unpacked. Writers aim at one mebibyte.
const MAX_PAGE: u64 = 128 << 20;
/// How many rows of each column are decoded at a time.
const BATCH_SIZE: usize = 64;

pub(crate) struct JsonLines {
    rows: RowIter<'static>,
    lines: Cursor<Vec<u8>>,
    /// In the pages that were opened since the last row.
    list_values: Arc<AtomicUsize>,
}

impl JsonLines {
    pub(super) fn open(file: impl ChunkReader + 'static) -> io::Result<Box<Self>> {
        guarded(NOUN, || {
            let file = SerializedFileReader::new(SmallPages(file))?;
            for group in file.metadata().row_groups() {
                if group
                    .columns()
                    .iter()
                    .any(|it| matches!(it.compression(), Compression::BROTLI(_) | Compression::LZO))
                {
                    return Err("save it with Snappy, gzip, LZ4 or Zstandard".into());
                }
            }
            let list_values = Arc::default();
            let file = Counted(file, Arc::clone(&list_values));
            let rows = RowIter::from_file_into(Box::new(file)).with_batch_size(BATCH_SIZE);
            let lines = Cursor::default();
            Ok(Box::new(Self {
                rows,
                lines,
                list_values,
            }))
        })
    }
}

impl Read for JsonLines {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.lines.position() == self.lines.get_ref().len() as u64 {
            self.lines.set_position(0);
            let line = self.lines.get_mut();
            line.clear();
            guarded(NOUN, || {
                if let Some(row) = self.rows.next() {
                    write_row(&row?, line)?;
                    self.list_values.store(0, Ordering::Relaxed);
                }
                Ok(())
            })?;
        }
        self.lines.read(buffer)
    }
}

fn write_row(row: &Row, line: &mut Vec<u8>) -> Result<(), Box<dyn std::error::Error>> {
    let fields = row.get_column_iter().map(|(name, it)| (name, Json(it)));
    serde_json::Serializer::new(&mut *line).collect_map(fields)?;
    line.push(b'\n');
    if line.len() > MAX_ROW {
        return Err(format!("a row is longer than the limit of {} MiB", MAX_ROW >> 20).into());
    }
    Ok(())
}

/// As `Field::to_json_value`, but with the columns in their order, and bytes as text.
struct Json<'a>(&'a Field);

impl Serialize for Json<'_> {
    fn serialize<S: Serializer>(&self, json: S) -> Result<S::Ok, S::Error> {
        match self.0 {
            Field::Str(text) => text.serialize(json),
            Field::Bytes(bytes) => str::from_utf8(bytes.data()).ok().serialize(json),
            Field::Group(row) => {
                json.collect_map(row.get_column_iter().map(|it| (it.0, Self(it.1))))
            }
            Field::ListInternal(list) => json.collect_seq(list.elements().iter().map(Self)),
            other => other.to_json_value().serialize(json),
        }
    }
}

/// Refuses a page that is too large, before the library makes room for it.
struct SmallPages<R>(R);

impl<R: Length> Length for SmallPages<R> {
    fn len(&self) -> u64 {
        self.0.len()
    }
}

impl<R: ChunkReader> ChunkReader for SmallPages<R> {
    type T = R::T;

    /// The library reads the header of each page through this. In Thrift's compact form it starts
    /// with 0x15, the page's type, 0x15, and twice its unpacked size in groups of seven bits.
    fn get_read(&self, start: u64) -> Result<R::T, ParquetError> {
        let mut head = Vec::new();
        self.0.get_read(start)?.take(9).read_to_end(&mut head)?;
        if let [0x15, _, 0x15, size @ ..] = &head[..]
            && let Some(last) = size.iter().position(|&it| it < 0x80)
        {
            let groups = size[..=last].iter().rev();
            check_page(groups.fold(0, |size, &it| size << 7 | u64::from(it & 0x7f)) / 2)?;
        }
        self.0.get_read(start)
    }

    fn get_bytes(&self, start: u64, length: usize) -> Result<Bytes, ParquetError> {
        check_page(length as u64)?;
        self.0.get_bytes(start, length)
    }
}

fn check_page(size: u64) -> Result<(), ParquetError> {
    let cause = || format!("a page is above the limit of {} MiB", MAX_PAGE >> 20);
    (size <= MAX_PAGE)
        .then_some(())
        .ok_or_else(|| ParquetError::General(cause()))
}
