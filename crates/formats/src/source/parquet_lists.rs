//! A Parquet file whose lists cannot fill the memory.
//!
//! A few bytes of a page can stand for a billion nulls in one row, and the library builds a row
//! whole. So the values of list columns are counted as their pages are handed to it.

use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use parquet::bloom_filter::Sbbf;
use parquet::column::page::{Page, PageMetadata, PageReader};
use parquet::errors::{ParquetError, Result};
use parquet::file::metadata::{ParquetMetaData, RowGroupMetaData};
use parquet::file::reader::{FileReader, RowGroupReader};
use parquet::record::reader::RowIter;
use parquet::schema::types::Type;

/// The most values in the pages of lists that are opened for one row. Writers put up to a few
/// million in a page.
const MAX_VALUES: usize = 1 << 23;

/// A file, a row group or the pages of a column, with the count that the reader of rows resets.
pub(super) struct Counted<T>(pub(super) T, pub(super) Arc<AtomicUsize>);

impl<R: FileReader> FileReader for Counted<R> {
    fn metadata(&self) -> &ParquetMetaData {
        self.0.metadata()
    }

    fn num_row_groups(&self) -> usize {
        self.0.num_row_groups()
    }

    fn get_row_group(&self, index: usize) -> Result<Box<dyn RowGroupReader + '_>> {
        Ok(Box::new(Counted(
            self.0.get_row_group(index)?,
            Arc::clone(&self.1),
        )))
    }

    fn get_row_iter(&self, projection: Option<Type>) -> Result<RowIter<'_>> {
        RowIter::from_file(projection, self)
    }
}

impl RowGroupReader for Counted<Box<dyn RowGroupReader + '_>> {
    fn metadata(&self) -> &RowGroupMetaData {
        self.0.metadata()
    }

    fn num_columns(&self) -> usize {
        self.0.num_columns()
    }

    fn get_column_page_reader(&self, index: usize) -> Result<Box<dyn PageReader>> {
        let pages = self.0.get_column_page_reader(index)?;
        Ok(
            match self.metadata().column(index).column_descr().max_rep_level() {
                0 => pages,
                _ => Box::new(Counted(pages, Arc::clone(&self.1))),
            },
        )
    }

    fn get_column_bloom_filter(&self, index: usize) -> Option<&Sbbf> {
        self.0.get_column_bloom_filter(index)
    }

    fn get_row_iter(&self, projection: Option<Type>) -> Result<RowIter<'_>> {
        RowIter::from_row_group(projection, self)
    }
}

impl PageReader for Counted<Box<dyn PageReader>> {
    fn get_next_page(&mut self) -> Result<Option<Page>> {
        let page = self.0.get_next_page()?;
        let values = page.as_ref().map_or(0, |it| it.num_values() as usize);
        if self.1.fetch_add(values, Relaxed) + values > MAX_VALUES {
            let cause = format!("its lists have more than {MAX_VALUES} values in a few rows");
            return Err(ParquetError::General(cause));
        }
        Ok(page)
    }

    fn peek_next_page(&mut self) -> Result<Option<PageMetadata>> {
        self.0.peek_next_page()
    }

    fn skip_next_page(&mut self) -> Result<()> {
        self.0.skip_next_page()
    }

    fn at_record_boundary(&mut self) -> Result<bool> {
        self.0.at_record_boundary()
    }
}

impl Iterator for Counted<Box<dyn PageReader>> {
    type Item = Result<Page>;

    fn next(&mut self) -> Option<Result<Page>> {
        self.get_next_page().transpose()
    }
}
