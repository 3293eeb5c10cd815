//! One record near the top of a file, taken as the header of a table.

use std::borrow::Cow;
use std::collections::BTreeSet;

use crate::input::Text;
use crate::names::{self, Role};
use crate::options::Options;
use crate::table::{self, Layout, Splitter};
use crate::{rows, text};

/// The commonest is taken. With as many of two, the later.
const SEPARATORS: [u8; 4] = [b'|', b',', b';', b'\t'];

pub(super) struct Header {
    pub(super) layout: Layout,
    /// Two for each name of a board or an id, and one if it has several words.
    pub(super) score: usize,
    pub(super) has_cell_columns: bool,
    /// Whether a later record has as many fields.
    pub(super) has_rows: bool,
    splitter: Splitter,
}

impl Header {
    /// Reads the record whose first line is `line`.
    pub(super) fn at(line: &str, input: &mut Text, options: &Options) -> Option<Self> {
        let unquoted = || line.split('"').step_by(2).flat_map(str::bytes);
        let count = |&separator: &u8| unquoted().filter(|&it| it == separator).count();
        let used = SEPARATORS.into_iter().filter(|it| count(it) > 0);
        let separator = used.max_by_key(count).unwrap_or(b',');
        let mut splitter = Splitter::new(separator);
        splitter.split(input).ok().filter(|&is_closed| is_closed)?;
        let names: Vec<_> = splitter
            .fields()
            .texts()
            .map(|it| Cow::Owned(it.trim().to_owned()))
            .collect();
        let is_name = |it: &&Cow<str>| {
            it.len() <= 40
                && it.split(' ').count() <= 3
                && !it.contains(|it: char| it == ':' || it.is_ascii_digit())
        };
        let is_known =
            |it: &&Cow<str>| Role::of(it) != Role::Other || it.eq_ignore_ascii_case("id");
        let mut runs = rows::cell_columns(&names, &options.defaults).into_iter();
        let has_cell_columns =
            runs.any(|run| BTreeSet::from_iter(&names[run.clone()]).len() == run.len());
        Some(Self {
            score: names
                .iter()
                .filter(is_name)
                .filter(is_known)
                .map(|it| 2 - usize::from(it.contains(' ')))
                .sum::<usize>()
                + 2 * usize::from(has_cell_columns),
            layout: Layout {
                separator,
                names,
                has_header: true,
                first_line: input.line(),
            },
            has_cell_columns,
            has_rows: false,
            splitter,
        })
    }

    /// Whether flags name some columns, and it has them all.
    pub(super) fn has_columns_of(&self, options: &Options) -> bool {
        let has = |name| {
            self.layout
                .names
                .iter()
                .any(|it| names::answers_to(it, name))
        };
        let mut required = options.required_columns().peekable();
        required.peek().is_some() && required.all(|it| has(it.0))
    }

    /// A later line is the likelier header, unless it is a row that has lost its board.
    pub(super) fn outranks(&self, earlier: &Self) -> bool {
        let has_number = self.layout.names.iter().any(|it| it.parse::<f64>().is_ok());
        let filled = |it: &Self| it.layout.names.iter().filter(|it| !it.is_empty()).count();
        let is_as_good = !has_number && (filled(self) >= filled(earlier) || !earlier.has_rows);
        self.score > earlier.score || (self.score == earlier.score && is_as_good)
    }

    /// Whether the next record is a row of this table with a board in it. It is left unread.
    pub(super) fn is_over_row(&mut self, input: &mut Text, options: &Options) -> bool {
        let (start, is_quoted) = (input.mark(), input.unread().starts_with(b"\""));
        if table::is_comment(input).unwrap_or(true) {
            return false;
        }
        let is_closed = self.splitter.split(input).is_ok_and(|it| it);
        input.go_to(start);
        let (found, width) = (self.splitter.fields().len(), self.layout.names.len());
        let has_names = self.score > 0 && width > 1;
        self.has_rows |= found == width;
        let has_width = match found {
            _ if !is_closed => return has_names,
            // Above a list, one word is a title as long as the list can be read as text.
            1 => {
                width == 1
                    && ((is_quoted && self.score > 0)
                        || options.format.is_some()
                        || self.has_columns_of(options))
            }
            _ => found == width || (has_names && (found < width || self.score > 2)),
        };
        has_width && (self.has_cell_columns || self.has_board(options))
    }

    /// Whether this record is no header, but the first row of a table that has none.
    pub(super) fn is_row(&self, line: &str, is_csv: bool, options: &Options) -> bool {
        let (fields, separator) = (self.splitter.fields(), char::from(self.layout.separator));
        let is_board = |it: &Cow<str>| text::bare_board(it.as_bytes(), &options.defaults).is_some();
        let has_quoted_field = line.starts_with('"') || line.contains(&format!("{separator}\""));
        // Source code and JSON have quotes too.
        let is_code = line.trim_start().starts_with(['[', '{'])
            || line.trim_end().ends_with([']', '}', ','])
            || line
                .split('"')
                .next()
                .is_some_and(|it| it.contains(['=', '{']));
        let is_table = match fields.len() {
            _ if is_csv => true,
            1 => has_quoted_field && !is_code && line.matches('"').count() != 2,
            // Other separators also put a comment or a rating after a board in a list.
            _ => {
                (has_quoted_field && !is_code)
                    || fields.texts().filter(is_board).count() > usize::from(separator != ',')
            }
        };
        is_table && self.has_board(options)
    }

    pub(super) fn into_row_layout(self, first_line: u64) -> Layout {
        let names = (1..=self.layout.names.len())
            .map(|it| format!("column {it}").into())
            .collect();
        Layout {
            names,
            has_header: false,
            first_line,
            ..self.layout
        }
    }

    /// In the record that was split last.
    fn has_board(&self, options: &Options) -> bool {
        let fields = self.splitter.fields();
        let mut boards =
            (0..fields.len()).filter_map(|at| rows::find_board(fields.get(at)?, &options.defaults));
        boards.any(|it| text::is_meant_as_board(&it))
    }
}
