//! The iterator that drives reading and parsing.

use std::fmt;
use std::io::Read;

use super::assumed::Assumed;
use super::error::{ReadError, ReadErrorKind};
use super::field::parse_attempt;
use super::lines::Lines;
use super::parser::Parser;
use super::record::Record;
use sudokud_core::puzzle::{ConstraintKind, InvalidPuzzle};

/// The records of one file, in order. An error is the last item.
///
/// The format is detected from the contents. The reader has its own buffer, so the source needs
/// none, and its memory is bounded however long the input is.
pub struct Reader<R> {
    lines: Lines<R>,
    parser: Parser,
    /// Set once nothing more will be read. Taken when the queued records are gone.
    failure: Option<ReadErrorKind>,
    finished: bool,
}

impl<R: Read> Reader<R> {
    /// A reader of `source`. Nothing is read until the first record is asked for.
    pub fn new(source: R) -> Self {
        Self::with_parser(source, Parser::default())
    }

    /// Reads plain text as boards of this size, from 4 to 25. Without it, plain text is 9×9, 16×16
    /// or 25×25. A board that states its size keeps it.
    pub fn with_size(self, size: usize) -> Result<Self, InvalidPuzzle> {
        let assumed = self.parser.assumed().with_size(size)?;
        Ok(self.assuming(assumed))
    }

    /// Adds a rule that takes no cells to each board whose format states no rules. A board that
    /// states its own, and lacks this one, is damage.
    #[must_use]
    pub fn with_rule(self, kind: ConstraintKind) -> Self {
        let assumed = self.parser.assumed().with_rule(kind);
        self.assuming(assumed)
    }

    pub fn assuming(mut self, assumed: Assumed) -> Self {
        self.parser.assume(assumed);
        self
    }

    /// As [`Self::new`], for a file of attempts: a name such as `prediction` or `solution` holds
    /// the board, and a puzzle beside it never stands in for it.
    pub fn for_attempts(source: R) -> Self {
        Self::with_parser(source, Parser::for_attempts(parse_attempt))
    }

    fn with_parser(source: R, parser: Parser) -> Self {
        Self {
            lines: Lines::new(source),
            parser,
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

    fn stop(&mut self, failure: Option<ReadErrorKind>) {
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
        let Some(mut record) = self.parser.pop_record() else {
            return self.failure.take().map(|kind| Err(ReadError(kind)));
        };
        if self.parser.assumed().is_binding() {
            record.board = self.parser.assumed().apply(record.board);
        }
        // Staying one record ahead is what makes `would_block` exact.
        if self.would_block() {
            self.parse_buffered();
        }
        Some(Ok(record))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
