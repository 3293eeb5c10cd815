//! Reading files of boards as people have them, with no format flag. `docs/formats.md` lists
//! what is read.
//!
//! ```text
//! bytes -> encoding -> lines -> parser -+-> text     lists, tables and grids
//!                                       +-> nested   JSON, and arrays as programs print them
//!                                       +-> xml
//! ```
//!
//! Only `encoding` reads. Everything after `lines` is handed one line at a time and queues the
//! records that it completes, so the reader always knows whether it has one ready.

mod argument;
mod cells;
mod encoding;
mod error;
mod lines;
mod names;
mod nested;
mod parser;
mod row;
mod spelling;
#[cfg(test)]
mod tests;
mod text;
mod xml;

use std::io::Read;

pub use argument::{ArgumentError, parse_argument};
pub use error::{Damage, ReadError};

use crate::board::Board;
use lines::Lines;
use parser::Parser;

/// One board of a file, or the place where one should have been.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// The board, or what is wrong with it.
    pub board: Result<Board, Damage>,
}

impl Record {
    fn damaged(line: u64, damage: Damage) -> Self {
        let board = Err(damage);
        Self { line, board }
    }
}

/// The records of one file, in order. An error is the last item.
///
/// It has its own buffer, so the source needs none.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    /// Set once nothing more will be read. Taken when the queued records are gone.
    failure: Option<ReadError>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`. Nothing is read until the first record is asked for.
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            parser: Parser::default(),
            failure: None,
            finished: false,
        }
    }

    /// Whether the next call of `next` has to read from the source, and so may wait.
    pub fn would_block(&self) -> bool {
        !self.parser.has_record() && !self.finished
    }

    /// Parses buffered lines until a record is ready or they run out.
    fn parse_buffered(&mut self) {
        while self.would_block() {
            self.parser.take_bare_boards(&mut self.lines);
            if self.parser.has_record() {
                return;
            }
            if let Some(line) = self.lines.next_buffered() {
                if let Err(error) = self.parser.feed(line) {
                    self.stop(Some(error));
                }
            } else if self.lines.is_exhausted() {
                let failure = self.parser.finish().err();
                self.stop(failure);
            } else {
                if self.lines.is_paused() {
                    self.parser.pause();
                }
                return;
            }
        }
    }

    fn stop(&mut self, failure: Option<ReadError>) {
        self.failure = failure;
        self.finished = true;
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.would_block() {
            match self.lines.fill() {
                Ok(()) => self.parse_buffered(),
                Err(error) => self.stop(Some(error.into())),
            }
        }
        let Some(record) = self.parser.pop_record() else {
            return self.failure.take().map(Err);
        };
        // Staying one record ahead is what makes `would_block` exact.
        if self.would_block() {
            self.parse_buffered();
        }
        Some(Ok(record))
    }
}
