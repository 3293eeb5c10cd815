//! The iterator over the records of a file.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::mem;

use sudokud_core::puzzle::Rules;

use crate::defaults::Defaults;
use crate::error::{Failure, ReadError};
use crate::input::Input;
use crate::options::{Format, Options};
use crate::parser::{Origin, Parser};
use crate::record::Record;
use crate::source::Source;
use crate::text::Batch;

/// The records of one file, in order. An error is the last item.
///
/// The format is told from the contents. The reader has its own buffer, so the source needs none.
/// For text, its memory is bounded however long the file is.
pub struct Reader<R> {
    options: Options,
    state: State<R>,
    batch: Batch,
    has_records: bool,
}

enum State<R> {
    Unopened(R, Option<File>),
    Reading(Box<Input<Source<R>>>, Parser),
    /// The records that were complete come before the failure.
    Failed(Parser, Failure),
    Finished,
}

impl<R: Read> Reader<R> {
    /// A reader of the puzzles in `source`. Nothing is read until the first record is asked for.
    pub fn new(source: R) -> Self {
        Self::with_options(source, Options::default())
    }

    /// As [`Self::new`], with other settings.
    pub fn with_options(source: R, mut options: Options) -> Self {
        options.defaults = options.defaults_for_target();
        Self {
            options,
            state: State::Unopened(source, None),
            batch: Batch::default(),
            has_records: false,
        }
    }

    /// Says that the source reads `file`. Parquet is then read from it a page at a time, and not
    /// held in memory.
    #[must_use]
    pub fn with_file(mut self, file: File) -> Self {
        if let State::Unopened(_, known) = &mut self.state {
            *known = Some(file);
        }
        self
    }

    /// In a file of attempts, gives the rules of the next one's puzzle.
    #[inline]
    pub fn expect_board(&mut self, rules: &Rules) {
        if self.options.defaults.is_attempt && !self.options.defaults.expects(rules) {
            self.options.defaults = Defaults::for_attempts(Some(rules));
            if let State::Reading(_, parser) = &mut self.state {
                parser.set_defaults(&self.options.defaults);
            }
        }
    }

    /// Begins the first text of `source` that may have boards. Other sheets are passed over.
    fn begin(&mut self, mut source: Source<R>) -> Result<(), Failure> {
        let mut options = self.options.clone();
        let is_sheet = matches!(source, Source::Sheets(..));
        if !matches!(source, Source::Text(_)) {
            options.is_interactive = false;
            options.format = None;
        }
        let mut first_failure = None;
        loop {
            let origin = Origin {
                title: source.sheet_name().to_owned(),
                is_json_lines: matches!(source, Source::Parquet(_)),
            };
            let is_solutions = self.has_records
                && !options.defaults.is_attempt
                && ["solution", "solutions", "answer", "answers"]
                    .contains(&&*origin.title.to_lowercase());
            let converts_line_ends = options.format != Some(Format::Lines);
            let mut input = Box::new(Input::new(
                source,
                converts_line_ends,
                options.is_interactive,
            ));
            match Parser::new(&mut *input, &options, &origin) {
                _ if is_solutions => {}
                Ok(parser) => {
                    self.state = State::Reading(input, parser);
                    return Ok(());
                }
                Err(Failure::NoBoard) => {}
                Err(failure @ Failure::NoHeader(_))
                    if is_sheet && !has_board(&mut input, &options) =>
                {
                    first_failure = Some(failure)
                }
                Err(failure) => return Err(failure),
            }
            source = input.source;
            if !source.next_text()? {
                return first_failure
                    .filter(|_| !self.has_records)
                    .map_or(Ok(()), Err);
            }
        }
    }

    /// What follows once the current state has no more records.
    #[cold]
    fn advance(&mut self, failure: Option<Failure>) -> Option<Result<Record, ReadError>> {
        let next = match (mem::replace(&mut self.state, State::Finished), failure) {
            (State::Finished, _) => return None,
            (State::Unopened(bytes, file), _) => {
                let (encoding, size) = (
                    self.options.encoding,
                    self.options.defaults.likeliest_size(),
                );
                Source::open(bytes, file, encoding, size).map(Some)
            }
            (State::Reading(_, mut parser), Some(failure))
            | (State::Failed(mut parser, failure), _) => {
                let Some(record) = parser.salvage() else {
                    return Some(Err(ReadError(failure)));
                };
                self.state = State::Failed(parser, failure);
                return Some(Ok(record));
            }
            (State::Reading(mut input, _), None) => input
                .source
                .next_text()
                .map(|it| it.then_some(input.source)),
        };
        let begun = next
            .map_err(Failure::from)
            .and_then(|it| it.map_or(Ok(()), |source| self.begin(source)));
        match (begun, &self.state) {
            (Err(failure), _) => Some(Err(ReadError(failure))),
            (Ok(()), State::Finished) if !self.has_records => {
                Some(Err(ReadError(Failure::NoBoard)))
            }
            _ => None,
        }
    }
}

/// Whether a sheet that lacks the columns that were named has boards all the same.
fn has_board<R: Read>(input: &mut Input<Source<R>>, options: &Options) -> bool {
    let options = Options {
        defaults: options.defaults.clone(),
        ..Options::default()
    };
    let first = Parser::new(input, &options, &Origin::default())
        .and_then(|mut parser| parser.next(input, &options.defaults, &mut Batch::default()));
    !matches!(first, Ok(None) | Err(Failure::NoBoard))
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Record, ReadError>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.batch.next() {
            Some(record) => Some(Ok(record)),
            None => self.parse_next(),
        }
    }
}

impl<R: Read> Reader<R> {
    #[inline(never)]
    fn parse_next(&mut self) -> Option<Result<Record, ReadError>> {
        loop {
            let failure = match &mut self.state {
                State::Reading(input, parser) => {
                    match parser.next(&mut **input, &self.options.defaults, &mut self.batch) {
                        Ok(Some(record)) => {
                            self.has_records = true;
                            return Some(Ok(record));
                        }
                        other => other.err(),
                    }
                }
                State::Finished => return None,
                _ => None,
            };
            if let Some(item) = self.advance(failure) {
                return Some(item);
            }
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
