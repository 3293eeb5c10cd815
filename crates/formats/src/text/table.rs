//! CSV and TSV with a board in one column.
//!
//! The first row with a board fixes that column, with the help of the header if there is one.
//! From then on every row is a record, whatever its field holds. Each line is split on its own,
//! so that a stray quote cannot swallow the rows below it.

use super::csv::{delimiter, fields, has_odd_quotes};
use super::one_line::{self, LineBoards};
use super::{remarks, row_line};
use crate::error::{Cause, ReadErrorKind};
use crate::names::{Role, Target};
use crate::queue::RecordQueue;
use crate::record::Record;
use crate::{cells, resemblance};

/// A longer title is not kept as a header, which every line would be compared with.
const MAX_HEADER: usize = 2048;

#[derive(Default)]
pub(super) struct TableParser {
    /// The last title before the first board.
    header: String,
    column: Option<Column>,
    /// A row that ended within quotes.
    open_row: Option<OpenRow>,
}

#[derive(Clone, Copy)]
struct Column {
    delimiter: u8,
    index: usize,
    /// The header names it as the attempt, so no other field can stand in for it.
    is_answer: bool,
}

/// How unlikely a column is to hold the puzzles. Fields compare in order: a name outranks the
/// contents, and a puzzle outranks a full grid.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// The header does not call it a puzzle.
    is_unnamed: bool,
    is_full: bool,
    is_damaged: bool,
}

#[derive(Clone, Copy)]
struct OpenRow {
    line: u64,
    has_record: bool,
    /// The first further line that looks like cells. It is lost if the quote is never closed.
    suspect: Option<u64>,
}

impl TableParser {
    /// Takes a line of text that may be the header.
    pub(super) fn propose_header(&mut self, text: &str, line: u64, output: &mut RecordQueue) {
        if self.column.is_some() || text.len() > MAX_HEADER {
            return;
        }
        text.clone_into(&mut self.header);
        let delimiter = delimiter(text);
        let names = || fields(text, delimiter.unwrap_or(b','));
        let role = |name: &str| Role::of(name.as_bytes());
        // A sentence may mention an answer, but not as a field of its own.
        let is_name =
            |name: &str| role(name) != Role::Other && !name.contains([' ', ':', '.', '!']);
        if output.has_started() || !names().any(is_name) {
            return;
        }
        output.forget_skipped();
        let best = names().map(role).max().unwrap_or_default();
        if let Some(delimiter) = delimiter
            && output.target == Target::Attempts
            && best.is_answer()
        {
            let mut columns = names().enumerate().filter(|(_, name)| role(name) == best);
            match (columns.next(), columns.next()) {
                (Some((index, _)), None) => {
                    self.column = Some(Column {
                        delimiter,
                        index,
                        is_answer: true,
                    })
                }
                _ => output.push_damage(line, Cause::UnnamedAttempt),
            }
        }
    }

    pub(super) fn has_answer_column(&self) -> bool {
        self.column.is_some_and(|column| column.is_answer)
    }

    /// Tries a line with a board as the first row, and says whether it was one.
    pub(super) fn begin(
        &mut self,
        text: &str,
        line: u64,
        output: &mut RecordQueue,
    ) -> Result<bool, ReadErrorKind> {
        if self.column.is_some() {
            return Ok(false);
        }
        let Some(delimiter) = delimiter(text) else {
            return Ok(false);
        };
        let mut names: Vec<_> = fields(&self.header, delimiter).collect();
        // A line without the delimiter is a title, and names no column.
        if names.len() == 1 {
            names.clear();
        }
        let mut ranked = Vec::new();
        for (index, field) in fields(text, delimiter).enumerate() {
            let role = names
                .get(index)
                .map_or(Role::Other, |name| Role::of(name.as_bytes()));
            let is_full = field.bytes().all(|byte| matches!(byte, b'1'..=b'9'));
            if cells::resembles_board(field) && !role.is_answer() {
                let is_damaged = cells::parse(field).is_err();
                let rank = Rank {
                    is_unnamed: !role.is_puzzle(),
                    is_full,
                    is_damaged,
                };
                ranked.push((rank, index, field));
            }
        }
        ranked.sort_unstable();
        let index = match ranked[..] {
            [] => return Ok(false),
            [(rank, _, first), (next_rank, _, second), ..]
                if rank == next_rank
                    && !rank.is_full
                    && !rank.is_damaged
                    && first != second
                    && !output.has_started() =>
            {
                return Err(ReadErrorKind::Ambiguous { line });
            }
            [(rank, ..), (next_rank, ..), ..] if rank == next_rank && !rank.is_full => {
                return Ok(false);
            }
            // The board shares its field with an id or a comment, so this is no table.
            [(rank, ..)] if rank.is_damaged => return Ok(false),
            [(_, index, _), ..] => index,
        };
        if output.target == Target::Attempts
            && names
                .get(index)
                .is_some_and(|name| Role::of(name.as_bytes()) == Role::Puzzle)
        {
            return Err(ReadErrorKind::UnnamedAttempt { line });
        }
        if names.len() == fields(text, delimiter).count() && !self.header.contains(' ') {
            output.forget_skipped();
        }
        self.column = Some(Column {
            delimiter,
            index,
            is_answer: false,
        });
        Ok(self.read(text, line, output))
    }

    /// Reads a line if it belongs to the table, and says whether it does.
    pub(super) fn read(&mut self, text: &str, line: u64, output: &mut RecordQueue) -> bool {
        let Some(Column {
            delimiter,
            index,
            is_answer,
        }) = self.column
        else {
            return self.read_before_first_board(text, line, output);
        };
        let field = fields(text, delimiter).nth(index);
        if is_answer && self.has_rival(text, delimiter, index) {
            output.push_damage(line, Cause::UnnamedAttempt);
            return true;
        }
        let parse = |field| match output.parse_answer.filter(|_| is_answer) {
            Some(parse_answer) => parse_answer(field, output.assumed),
            None => cells::parse(field).map(Into::into),
        };
        let board = field.map_or_else(|| Err(Cause::Missing.into()), parse);
        if board.is_err() {
            if self.open_row.is_some() && !field.is_some_and(cells::resembles_board) {
                self.continue_row(text, line, output);
                return true;
            }
            let mut row = fields(text, delimiter);
            let is_total = |field: &str| field.eq_ignore_ascii_case("total");
            if text == self.header {
                return true;
            }
            let is_empty = row.clone().all(str::is_empty)
                && !(is_answer && text.contains(char::from(delimiter)));
            if is_empty
                || (row.next().is_some_and(is_total) && resemblance::board_damage(text).is_none())
            {
                output.note_skipped(line);
                return true;
            }
            let is_other_layout = !text.as_bytes().contains(&delimiter)
                || row_line::is_well_formed_row(text)
                || remarks::outcome_in_place_of_board(text).is_some();
            if !is_answer && (is_other_layout || is_shifted(text)) {
                return false;
            }
        }
        self.finish(output);
        let is_open = has_odd_quotes(text);
        let has_record = field.is_some() || !is_open;
        self.open_row = is_open.then_some(OpenRow {
            line,
            has_record,
            suspect: None,
        });
        if has_record {
            output.push(Record::new(line, board));
        }
        true
    }

    /// Whether the column at `index` is a solution, and one with no telling name has another grid.
    fn has_rival(&self, text: &str, delimiter: u8, index: usize) -> bool {
        let role = |index| {
            let name = fields(&self.header, delimiter).nth(index);
            Role::of(name.unwrap_or_default().as_bytes())
        };
        let chosen = fields(text, delimiter).nth(index).unwrap_or_default();
        fields(text, delimiter).enumerate().any(|(other, field)| {
            cells::is_rival(field, chosen)
                && role(other) == Role::Other
                && role(index) == Role::Solution
        })
    }

    /// Under a header that names a puzzle column, rows with no board come before the first too.
    fn read_before_first_board(&self, text: &str, line: u64, output: &mut RecordQueue) -> bool {
        let Some(delimiter) = delimiter(&self.header) else {
            return false;
        };
        let (names, row) = (fields(&self.header, delimiter), fields(text, delimiter));
        let is_puzzle = |name: &str| Role::of(name.as_bytes()).is_puzzle();
        let has_board = |(name, field): (&str, &str)| {
            !Role::of(name.as_bytes()).is_answer() && cells::resembles_board(field)
        };
        let Some((_, field)) = names
            .clone()
            .zip(row.clone())
            .find(|(name, _)| is_puzzle(name))
        else {
            return false;
        };
        let is_header = |field: &str| is_puzzle(field) && !field.contains(' ');
        let lacks_board = names.clone().count() == row.clone().count()
            && names.clone().filter(|name| !name.is_empty()).count() > 1
            && !names.zip(row.clone()).any(has_board)
            && !row.clone().any(is_header)
            && row.clone().any(|field| !field.is_empty())
            && !row_line::is_well_formed_row(text)
            && cells::parse_grouped(text).is_none_or(|board| cells::is_full(&board));
        if lacks_board {
            output.push_damage(line, cells::diagnose(field));
        }
        lacks_board
    }

    /// Reads a further line of a quoted field, after which the row's board may come.
    fn continue_row(&mut self, text: &str, line: u64, output: &mut RecordQueue) {
        if output.target == Target::Puzzles
            && let Some(row) = self.open_row.as_mut().filter(|row| !row.has_record)
            && let Some(word) = cells::words(text).find(|word| cells::resembles_board(word))
        {
            let (line, board) = (row.line, cells::parse(word));
            output.push(Record::new(line, board));
            row.has_record = true;
        } else if let Some(row) = &mut self.open_row
            && !resemblance::may_pass_over(text)
        {
            row.suspect.get_or_insert(line);
        }
        if has_odd_quotes(text)
            && let Some(row) = &mut self.open_row
        {
            row.suspect = None;
            self.finish(output);
        }
    }

    /// Ends the open row, if there is one.
    pub(super) fn finish(&mut self, output: &mut RecordQueue) {
        let Some(row) = self.open_row.take() else {
            return;
        };
        if !row.has_record {
            output.push_damage(row.line, Cause::Missing);
        }
        if let Some(line) = row.suspect {
            output.push_damage(line, Cause::Unbalanced);
        }
    }

    /// Ends the table, as another layout has begun.
    pub(super) fn end(&mut self, output: &mut RecordQueue) {
        self.finish(output);
        *self = Self::default();
    }
}

/// Whether a row's only puzzle is well-formed but in another column, as when an earlier field holds
/// an unquoted delimiter.
fn is_shifted(text: &str) -> bool {
    let boards = cells::words(text).filter(|word| cells::resembles_board(word));
    let has_blanks = |word: &&str| word.bytes().any(cells::is_blank);
    boards.filter(has_blanks).count() <= 1
        && match one_line::find(text) {
            Some(LineBoards::Alone(board) | LineBoards::WithSolution(Ok(board))) => {
                !cells::is_full(&board)
            }
            _ => false,
        }
}
