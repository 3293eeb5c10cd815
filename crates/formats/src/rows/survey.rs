//! Choosing the columns of a file, once, from the names and the contents of its first rows.

use std::collections::BTreeMap;

use sudokud_core::puzzle::Puzzle;

use super::board::find_board;
use super::columns::{Columns, cell_columns, with_value};
use super::row::{Fields, Row, RowReader, Value};
use super::rule_fields::gives_rules;
use crate::chat::messages;
use crate::defaults::Defaults;
use crate::error::{Failure, printable};
use crate::input::{MAX_ROW, Text};
use crate::json_value::Json;
use crate::names::{self, Role};
use crate::options::{Options, Target};
use crate::{text, unread_rules};

/// How many rows, and how many bytes of them, are looked at once a choice is possible.
const SAMPLE_ROWS: usize = 100;
const SAMPLE_BYTES: usize = 1 << 20;
/// How many rows may come before that.
const MAX_ROWS: usize = 1000;

/// The best that a column was seen to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Content {
    #[default]
    Nothing,
    Damage,
    FullGrid,
    Puzzle,
}

#[derive(Default)]
struct Column {
    name: String,
    role: Role,
    content: Content,
    first_board: Option<Puzzle>,
    has_regions: bool,
    is_chat: bool,
    has_prose: bool,
    is_repeated: bool,
}

#[derive(Default)]
struct Survey {
    columns: Vec<Column>,
    indices: BTreeMap<String, usize>,
    rows: usize,
    /// Whether some row is a board by itself, or is damaged.
    has_other_rows: bool,
    is_table: bool,
}

/// Reads the first rows of `input`, and leaves them unread.
pub(crate) fn choose_columns(
    reader: &mut dyn RowReader,
    input: &mut Text,
    options: &Options,
) -> Result<Columns, Failure> {
    let mut survey = Survey::default();
    let fault = input.look_ahead(|input| {
        while reader.next_row(input, &mut |row| survey.add(row, &options.defaults))? {
            let is_enough = survey.rows >= SAMPLE_ROWS
                || input.head_length() > SAMPLE_BYTES
                || input.is_paused();
            if (is_enough && survey.can_choose(options))
                || survey.rows >= MAX_ROWS
                || input.head_length() > MAX_ROW
            {
                break;
            }
        }
        Ok(())
    });
    // A fault in the text is met again, after the rows before it.
    match fault {
        Err(fault)
            if matches!(fault, Failure::Io(_)) && survey.rows == 0
                || !survey.can_choose(options) =>
        {
            Err(fault)
        }
        _ => survey.choose(options),
    }
}

impl Survey {
    fn add(&mut self, row: &Row, defaults: &Defaults) {
        self.rows += 1;
        self.is_table |= matches!(row.fields, Fields::Table(..));
        let find = |value: Value| find_board(value, defaults).filter(text::is_meant_as_board);
        self.has_other_rows |= row.damage.is_some() || row.whole.and_then(find).is_some();
        let runs = cell_columns(row.names, defaults);
        for (at, name) in row.names.iter().enumerate().take(MAX_ROWS * 16) {
            let place = match runs.iter().find(|it| it.contains(&at)) {
                Some(run) if run.start < at => continue,
                run => run.cloned().unwrap_or(at..at + 1),
            };
            let index = *self
                .indices
                .entry(name.to_string())
                .or_insert(self.columns.len());
            if index == self.columns.len() {
                self.columns.push(Column {
                    name: name.to_string(),
                    role: Role::of(name),
                    ..Column::default()
                });
            } else if self.is_table && self.rows == 1 {
                self.columns[index].is_repeated = true;
            }
            let column = &mut self.columns[index];
            if row.whole.is_some() || column.content == Content::Puzzle || column.has_regions {
                continue;
            }
            with_value(row.fields, place, |value| {
                column.has_regions = !defaults.is_attempt
                    && column.role == Role::Other
                    && text::find_regions(&value.text()).is_some();
                column.is_chat |= Json::first_in(&value.text())
                    .ok()
                    .and_then(messages)
                    .is_some();
                column.has_prose |= value.text().split_whitespace().nth(2).is_some();
                let board = find(value).filter(|_| !column.has_regions);
                column.content = column.content.max(match &board {
                    None => Content::Nothing,
                    Some(Err(_)) => Content::Damage,
                    Some(Ok(board)) if board.is_full() => Content::FullGrid,
                    Some(Ok(_)) => Content::Puzzle,
                });
                column.first_board = column.first_board.take().or(board.and_then(Result::ok));
            });
        }
    }

    fn can_choose(&self, options: &Options) -> bool {
        let is_flagged = match options.target {
            Target::Attempts => options.attempt_column.is_some(),
            _ => options.puzzle_column.is_some(),
        };
        let has_board =
            self.has_other_rows || self.columns.iter().any(|it| it.content > Content::Nothing);
        let has_names = options
            .required_columns()
            .all(|(name, _)| self.named(name).is_some());
        (has_names || self.is_table) && (has_board || is_flagged)
    }

    /// The column that a flag names. One with exactly that name comes first.
    fn named(&self, name: &str) -> Option<&Column> {
        let exact = self.columns.iter().find(|it| it.name == name);
        let alike = self
            .columns
            .iter()
            .filter(|it| names::answers_to(&it.name, name));
        exact.or(alike.min_by_key(|it| it.name.len()))
    }

    fn names(&self) -> String {
        let names: Vec<_> = self
            .columns
            .iter()
            .take(12)
            .map(|it| format!("{:?}", printable(&it.name)))
            .collect();
        match self.columns.len() {
            0 => "none".into(),
            1..=12 => names.join(", "),
            all => format!("{} and {} more", names.join(", "), all - 12),
        }
    }

    fn choose(&self, options: &Options) -> Result<Columns, Failure> {
        if self.rows == 0 {
            return Ok(Columns::default());
        }
        if let Some((name, flag)) = options
            .required_columns()
            .find(|it| self.named(it.0).is_none())
        {
            return Err(Failure::NoSuchColumn {
                name: name.into(),
                flag,
                names: self.names(),
            });
        }
        let flagged = |name: &Option<String>| name.as_deref().and_then(|it| self.named(it));
        let (id, attempt) = (
            flagged(&options.id_column),
            flagged(&options.attempt_column),
        );
        let puzzle = match (options.target, flagged(&options.puzzle_column)) {
            (Target::Attempts, _) => None,
            (_, None) => self.puzzle(attempt)?,
            (_, flagged) => flagged,
        };
        let attempt = match (options.target, attempt) {
            (Target::Puzzles, _) => None,
            (_, None) => self.attempt(puzzle)?,
            (_, flagged) => flagged,
        };
        let unclear = |noun| Failure::UnclearColumn {
            noun,
            names: self.names(),
        };
        let (board, attempt) = match (options.target, puzzle, attempt) {
            (Target::Both, None, _) => return Err(unclear("puzzle")),
            (Target::Both, Some(puzzle), attempt)
                if attempt.is_none_or(|it| it.name == puzzle.name && !it.is_chat) =>
            {
                return Err(unclear("attempt"));
            }
            (Target::Attempts, _, None) if !self.has_other_rows && self.can_choose(options) => {
                return Err(unclear("attempt"));
            }
            (Target::Attempts, _, attempt) => (attempt, None),
            (_, puzzle, attempt) => (puzzle, attempt),
        };
        if board.is_none() && !self.has_other_rows {
            return Err(Failure::NoBoard);
        }
        if let Some(repeated) = [board, attempt, id]
            .into_iter()
            .flatten()
            .find(|it| it.is_repeated)
        {
            return Err(Failure::RepeatedColumn(printable(&repeated.name)));
        }
        let name = |column: Option<&Column>| column.map(|it| it.name.clone());
        Ok(Columns {
            board: name(board),
            attempt: name(attempt),
            id: name(id),
            regions: self
                .columns
                .iter()
                .filter(|it| it.has_regions)
                .map(|it| it.name.clone())
                .collect(),
            checks_encoding: options.encoding.is_none(),
            variant_word: board.and_then(|it| unread_rules::variant_word(&it.name)),
            places: None,
        })
    }

    /// A column with blanks comes before one of full grids, and among those the best name decides.
    /// A puzzle's column is never passed over because it is damaged or empty.
    fn puzzle(&self, attempt: Option<&Column>) -> Result<Option<&Column>, Failure> {
        let rank = |column: &Column| {
            let class = match (column.content, column.role) {
                _ if attempt.is_some_and(|it| {
                    (it.name == column.name && !it.is_chat) || column.role.is_answer()
                }) =>
                {
                    return None;
                }
                (Content::Puzzle, Role::Prompt | Role::Board | Role::Puzzle) => 8,
                (Content::Damage, Role::Board | Role::Puzzle) => 7,
                (Content::Puzzle, Role::Other) => 6,
                (
                    Content::FullGrid | Content::Damage,
                    Role::Prompt | Role::Board | Role::Puzzle,
                ) => 5,
                (Content::Damage, Role::Other) => 4,
                // It is part of a record that is a puzzle as a whole.
                (Content::Nothing, _) if column.name == "grids" => return None,
                (Content::Nothing, Role::Board | Role::Puzzle) => 3,
                (Content::Nothing, _) if self.columns.len() > 1 || !self.is_table => return None,
                (_, Role::Other) => 2,
                _ => 1,
            };
            Some((class, column.role))
        };
        self.best("puzzle", rank)
    }

    /// The column that is named as an attempt, or else as a solution, or else the only other one with
    /// boards. An unknown column with boards is as likely as the best of those, and one with prose is as
    /// likely as a solution: it may hold replies that have no grid.
    fn attempt(&self, puzzle: Option<&Column>) -> Result<Option<&Column>, Failure> {
        // An object that is named as an attempt is read whole, since it knows which of its parts is the reply.
        let is_within_attempt = |column: &Column| {
            let mut outer = column
                .name
                .match_indices('.')
                .map(|it| &column.name[..it.0]);
            outer.any(|name| Role::of(name) == Role::Attempt && self.indices.contains_key(name))
        };
        let class = |column: &Column| {
            let has_boards = column.content > Content::Nothing;
            Some(match column.role {
                _ if puzzle.is_some_and(|it| it.name == column.name && !it.is_chat) => return None,
                _ if names::is_reasoning(&column.name) || is_within_attempt(column) => return None,
                Role::Attempt => 4 + u8::from(has_boards),
                Role::Solution => 3,
                Role::Other | Role::Board if has_boards => 2,
                Role::Prompt if column.content == Content::FullGrid || column.is_chat => 1,
                Role::Puzzle => return None,
                _ if self.is_table && self.columns.len() == 1 => 1,
                _ => return None,
            })
        };
        let highest = self.columns.iter().filter_map(class).max();
        let is_unknown = |it: &Column| {
            let may_be_reply =
                it.has_prose && highest == Some(3) && it.name != "detail" && !gives_rules(&it.name);
            let is_other =
                it.role == Role::Other && puzzle.is_none_or(|puzzle| puzzle.name != it.name);
            is_other && (class(it) == Some(2) || may_be_reply) && !it.name.contains('.')
        };
        self.best(
            "attempt",
            |it| if is_unknown(it) { highest } else { class(it) },
        )
    }

    /// The column of the highest rank. Several must hold the same puzzle.
    fn best<K: Ord>(
        &self,
        noun: &'static str,
        rank: impl Fn(&Column) -> Option<K>,
    ) -> Result<Option<&Column>, Failure> {
        let highest = self.columns.iter().filter_map(&rank).max();
        let mut best = self
            .columns
            .iter()
            .filter(|it| highest.is_some() && rank(it) == highest);
        let first = best.next();
        let is_same = |it: &Column| {
            noun == "puzzle"
                && it.first_board.is_some()
                && first.is_some_and(|first| first.first_board == it.first_board)
        };
        match best.all(is_same) {
            true => Ok(first),
            false => Err(Failure::UnclearColumn {
                noun,
                names: self.names(),
            }),
        }
    }
}
