//! Naming the format of a file from its head. The first line that is not a title decides.
//!
//! | That line | Format |
//! |---|---|
//! | Starts with a tag | XML |
//! | Starts with an object, or with an array that is well formed and no row of a grid | JSON |
//! | Has a board in one of several fields, or under a header | A table |
//! | Anything else | Text |

mod header;

use serde::de::IgnoredAny;
use serde_json::Deserializer;

use self::header::Header;
use crate::error::Failure;
use crate::input::{Line, MAX_ROW, Text};
use crate::json_value::Json;
use crate::options::{Format, Options};
use crate::table::{self, Layout};
use crate::{text, unread_rules};

/// How many lines with no board are looked at.
const MAX_TITLES: usize = 1000;
/// How much of an array must be well formed.
const JSON_HEAD: usize = 64 << 10;

pub(crate) enum Sniffed {
    Text,
    Table(Layout),
    /// With the line on which it starts.
    Json(u64),
    Xml,
}

/// Looks at the head of `input`, and leaves it unread. Sets `word` if a title names a variant.
pub(crate) fn sniff(
    input: &mut Text,
    options: &Options,
    word: &mut Option<String>,
) -> Result<Sniffed, Failure> {
    input.look_ahead(|input| {
        let mut head = Head {
            options,
            is_csv: options.format == Some(Format::Csv),
            header: None,
            first: None,
            rows: 0,
        };
        for _ in 0..MAX_TITLES {
            if input.skip_while(|it| it == b'\n')?.is_none() || input.head_length() > MAX_ROW {
                break;
            }
            if let Some(format) = head.next_line(input, word)? {
                return Ok(format);
            }
        }
        // No row has a board, but each of a table's rows is a record all the same.
        Ok(match head.header.filter(|it| it.score > 0) {
            Some(it)
                if head.is_csv
                    || it.has_columns_of(options)
                    || (it.has_rows && it.layout.names.len() > 1) =>
            {
                Sniffed::Table(it.layout)
            }
            _ => head
                .first
                .filter(|_| head.is_csv)
                .map_or(Sniffed::Text, Sniffed::Table),
        })
    })
}

/// What the lines so far have shown.
struct Head<'a> {
    options: &'a Options,
    is_csv: bool,
    /// The likeliest header, and the first line as one.
    header: Option<Header>,
    first: Option<Layout>,
    /// How many lines may be damaged rows of a grid. Those that cannot be titles count twice.
    rows: usize,
}

impl Head<'_> {
    /// Reads a line, and returns the format if that decides it.
    fn next_line(
        &mut self,
        input: &mut Text,
        word: &mut Option<String>,
    ) -> Result<Option<Sniffed>, Failure> {
        let (start, number, options) = (input.mark(), input.line(), self.options);
        if let Some(header) = &mut self.header
            && header.is_over_row(input, options)
        {
            return Ok(Some(Sniffed::Table(header.layout.clone())));
        }
        if !self.is_csv && self.rows < 2 && is_json(input)? {
            return Ok(Some(Sniffed::Json(number)));
        }
        let line = match input.next_line()? {
            Some((_, Line::Whole(line))) => Some(String::from_utf8_lossy(line).into_owned()),
            _ => None,
        };
        let (after, is_paused) = (input.mark(), input.is_paused());
        input.go_to(start);
        let beginning = &input.unread()[..input
            .unread()
            .len()
            .min(line.as_ref().map_or(1024, String::len))];
        if beginning.contains(&0) {
            return Err(Failure::Binary);
        }
        if !self.is_csv
            && matches!(
                beginning.trim_ascii_start(),
                [b'<', b'?' | b'!' | b'a'..=b'z' | b'A'..=b'Z', ..]
            )
        {
            return Ok(Some(Sniffed::Xml));
        }
        let Some(line) = line else {
            return Ok(Some(Sniffed::Text));
        };
        let is_comment = table::is_comment(input)?;
        let record = (!is_comment)
            .then(|| Header::at(&line, input, options))
            .flatten();
        // The names in a header are judged by their values instead.
        let is_title = record.as_ref().is_none_or(|it| {
            it.score == 0 || it.layout.names.iter().skip(1).all(|it| it.is_empty())
        });
        let format = (!is_comment)
            .then(|| self.classify(&line, record, number, is_paused))
            .flatten();
        if is_title && format.is_none() && word.is_none() {
            *word = unread_rules::variant_word(&line);
        }
        input.go_to(after);
        Ok(format)
    }

    /// `record` is what `line` begins as a header.
    fn classify(
        &mut self,
        line: &str,
        record: Option<Header>,
        number: u64,
        is_paused: bool,
    ) -> Option<Sniffed> {
        match record {
            Some(it) if it.layout.names.len() > 1 && it.has_columns_of(self.options) => {
                return Some(Sniffed::Table(it.layout));
            }
            Some(it) if it.is_row(line, self.is_csv, self.options) => {
                return Some(Sniffed::Table(it.into_row_layout(number)));
            }
            _ => {}
        }
        let is_text = match text::Line::of(line, &self.options.defaults, None) {
            _ if self.is_csv || record.as_ref().is_some_and(|it| it.has_cell_columns) => false,
            // Somebody who types a number is waiting to hear what is wrong with it.
            text::Line::Row(_)
                if is_paused && self.header.is_none() && !line.contains(char::is_alphabetic) =>
            {
                true
            }
            text::Line::Row(row) => {
                self.rows += 1 + usize::from(!row.may_be_title || line.starts_with('['));
                (row.is_sound && !row.may_be_title)
                    || (self.rows > 5 && self.header.as_ref().is_none_or(|it| it.score == 0))
            }
            text::Line::Boards(_) | text::Line::Iss(_) => true,
            _ => false,
        };
        self.first = self
            .first
            .take()
            .or(record.as_ref().map(|it| it.layout.clone()));
        if let Some(record) =
            record.filter(|it| self.header.as_ref().is_none_or(|old| it.outranks(old)))
        {
            self.header = Some(record);
        }
        is_text.then_some(Sniffed::Text)
    }
}

/// Whether the next line begins JSON. Arrays that other languages print are text, and so are rows
/// of a grid in brackets, one on each line.
fn is_json(input: &mut Text) -> Result<bool, Failure> {
    loop {
        let head = input.unread()[..input.unread().len().min(JSON_HEAD)].trim_ascii_start();
        let is_long = input.unread().len() >= JSON_HEAD;
        let mut marks = head.iter().filter(|it| !it.is_ascii_whitespace());
        let mut values = Deserializer::from_slice(head).into_iter::<IgnoredAny>();
        match (marks.find(|&&it| it != b'['), marks.next()) {
            (Some(b'{'), Some(next)) => return Ok(b"\"}".contains(next)),
            (Some(b'{'), None) => {}
            _ if !head.starts_with(b"[") => return Ok(false),
            _ => match values.next() {
                Some(Ok(_)) => {
                    let (first, rest) = head.split_at(values.byte_offset());
                    let first = String::from_utf8_lossy(first);
                    let is_row = Json(&first)
                        .items()
                        .enumerate()
                        .all(|(at, it)| at < 25 && it.0.len() < 8 && !it.is_array());
                    return Ok(
                        !is_row && matches!(rest.trim_ascii_start(), [] | [b'[' | b'{' | b'"', ..])
                    );
                }
                Some(Err(error)) if !error.is_eof() => return Ok(false),
                // A list of boards that is being typed.
                _ if is_long
                    || (input.is_interactive && head.ends_with(b"\",\n") && head.len() > 81) =>
                {
                    return Ok(true);
                }
                _ => {}
            },
        }
        if is_long || !input.fill()? {
            return Ok(false);
        }
    }
}
