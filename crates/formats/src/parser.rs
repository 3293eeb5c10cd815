//! The reader of one text, in the format that was settled for it.

use crate::defaults::Defaults;
use crate::entries::Entries;
use crate::error::Failure;
use crate::input::Text;
use crate::json::JsonRows;
use crate::options::{Format, Options, Target};
use crate::record::Record;
use crate::reply_file::{self, Replies};
use crate::rows::{self, Columns, RowReader};
use crate::sniff::{self, Sniffed};
use crate::table::TableRows;
use crate::text::{self, Batch, Scanner};
use crate::unread_rules;
use crate::xml::Xml;

/// What is known of a text before it is read.
#[derive(Default)]
pub(crate) struct Origin {
    /// The name of its sheet.
    pub(crate) title: String,
    /// Whether it is JSON with a row on each line.
    pub(crate) is_json_lines: bool,
}

pub(crate) enum Parser {
    Lines,
    /// The whole text is one attempt.
    Reply,
    Text(Box<Scanner>),
    Xml(Box<Scanner>, Xml),
    Rows(Box<dyn RowReader>, Box<Columns>),
}

impl Parser {
    /// Settles the format of `input` and, if it has rows, their columns.
    pub(crate) fn new(
        input: &mut Text,
        options: &Options,
        origin: &Origin,
    ) -> Result<Self, Failure> {
        if options.format == Some(Format::Lines) {
            return Self::Lines.without_columns(options);
        }
        if input.skip_while(|it| it == b'\n')?.is_none() {
            return Err(Failure::NoBoard);
        }
        let scanner = || {
            let mut scanner = Scanner::new(options.defaults.clone());
            scanner.note_words(&origin.title);
            Box::new(scanner)
        };
        let mut word = unread_rules::variant_word(&origin.title);
        let sniffed = match options.format {
            format if format == Some(Format::Json) || origin.is_json_lines => Sniffed::Json(0),
            _ => sniff::sniff(input, options, &mut word)?,
        };
        if options.defaults.is_attempt && options.format.is_none() {
            match reply_file::sniff(input, &sniffed)? {
                Some(Replies::OneALine) => return Self::Lines.without_columns(options),
                Some(Replies::One) => return Self::Reply.without_columns(options),
                None => {}
            }
        }
        match sniffed {
            Sniffed::Text => Self::Text(scanner()).without_columns(options),
            Sniffed::Xml => Self::Xml(scanner(), Xml::default()).without_columns(options),
            Sniffed::Table(layout) => {
                if let Some((_, flag)) = options
                    .required_columns()
                    .next()
                    .filter(|_| !layout.has_header)
                {
                    return Err(Failure::NoHeader(flag));
                }
                let keeps_empty_rows = options.format.is_some();
                Self::of_rows(
                    || TableRows::new(layout.clone(), keeps_empty_rows),
                    word,
                    input,
                    options,
                )
            }
            Sniffed::Json(first_line) => {
                while input.line() < first_line && input.next_line()?.is_some() {}
                Self::of_rows(
                    || JsonRows::new(options, origin.is_json_lines),
                    word,
                    input,
                    options,
                )
            }
        }
    }

    fn without_columns(self, options: &Options) -> Result<Self, Failure> {
        match options.required_columns().next() {
            Some((_, flag)) => Err(Failure::NoHeader(flag)),
            None if options.target == Target::Both => Err(Failure::NoHeader("--attempt-column")),
            None => Ok(self),
        }
    }

    fn of_rows<R: RowReader + 'static>(
        start: impl Fn() -> R,
        word: Option<String>,
        input: &mut Text,
        options: &Options,
    ) -> Result<Self, Failure> {
        let mut columns = rows::choose_columns(&mut start(), input, options)?;
        columns.variant_word = word.or(columns.variant_word);
        Ok(Self::Rows(Box::new(start()), Box::new(columns)))
    }

    pub(crate) fn set_defaults(&mut self, defaults: &Defaults) {
        if let Self::Text(scanner) | Self::Xml(scanner, _) = self {
            scanner.defaults.clone_from(defaults);
        }
    }

    /// More records may be left in `batch`, and come before those of the next call.
    pub(crate) fn next(
        &mut self,
        input: &mut Text,
        defaults: &Defaults,
        batch: &mut Batch,
    ) -> Result<Option<Record>, Failure> {
        match self {
            Self::Lines => text::next_in_lines(input, |number, line| match defaults.is_attempt {
                true => Record::of_attempt(
                    number,
                    Entries::of_field(String::from_utf8_lossy(line), defaults),
                ),
                false => Record::new(number, text::read_field(line, defaults)),
            }),
            Self::Reply => reply_file::read_one(input),
            Self::Text(scanner) => text::next_in_text(scanner, input, batch),
            Self::Xml(scanner, xml) => xml.next(scanner, input),
            Self::Rows(reader, columns) => {
                let mut record = None;
                while record.is_none()
                    && reader.next_row(input, &mut |row| record = columns.record(row, defaults))?
                {
                }
                Ok(record)
            }
        }
    }

    /// The records that were complete before the source failed.
    pub(crate) fn salvage(&mut self) -> Option<Record> {
        let (Self::Text(scanner) | Self::Xml(scanner, _)) = self else {
            return None;
        };
        scanner.pause();
        scanner.pop().map(|(line, board)| Record::new(line, board))
    }
}
