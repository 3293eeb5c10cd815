//! An open array or object, and the value that its children add up to.

use super::members::{Child, select_attempts, select_records};
use super::value::Value;
use crate::cells::{self, MIN_BOARD_CELLS, OTHER_SIDES};
use crate::error::{Cause, Damage};
use crate::names::{Role, Target};
use crate::record::Record;
use crate::resemblance::MIN_GIVENS;
use crate::row::{self, Row};
use crate::variants::json::Dialect;
use sudokud_core::board::{Board, CELLS};
use sudokud_core::puzzle::DigitSet;

/// A frame that holds this many children or records is no single board, and is emptied.
const MAX_ITEMS: usize = 1024;
/// An object with this many rows, more than half of a board, is meant as one.
const MIN_KEYED_ROWS: usize = 5;

pub(super) struct Frame {
    pub(super) closer: u8,
    pub(super) line: u64,
    /// Where its opening bracket is in the text of the outermost value.
    pub(super) offset: u64,
    /// Set if it states a puzzle with its rules.
    pub(super) dialect: Option<Dialect>,
    /// One of its members is a variant, which is the whole puzzle.
    has_variant: bool,
    /// A quote or bracket in it is missing.
    pub(super) is_broken: bool,
    /// Some of its boards have been put out.
    pub(super) has_emitted: bool,
    /// Its neighbours name their answers, so a board under another name is no attempt.
    pub(super) needs_answer_key: bool,
    target: Target,
    children: Vec<Child>,
    /// The children, where a child with several records counts once for each.
    item_count: usize,
    /// How many children were dropped for lack of room, none of them a board.
    dropped: usize,
    has_keys: bool,
    /// The role of the key whose value comes next.
    key: Option<Role>,
    /// The value that comes next is no board, however it looks.
    skips_next: bool,
}

impl Frame {
    pub(super) fn new(closer: u8, line: u64, offset: u64, target: Target) -> Self {
        Self {
            closer,
            line,
            offset,
            dialect: None,
            has_variant: false,
            is_broken: false,
            has_emitted: false,
            needs_answer_key: false,
            target,
            children: Vec::new(),
            item_count: 0,
            dropped: 0,
            has_keys: false,
            key: None,
            skips_next: false,
        }
    }

    pub(super) fn is_object(&self) -> bool {
        self.has_keys && self.closer != b']'
    }

    pub(super) fn name_next(&mut self, role: Role) {
        self.has_keys = true;
        self.key = Some(role);
    }

    pub(super) fn name_variant(&mut self) {
        self.has_variant = true;
        self.name_next(Role::Board);
    }

    /// Passes over the value of the last key, if an earlier key has named a puzzle.
    pub(super) fn skip_next_beside_puzzle(&mut self) {
        let is_puzzle = |child: &Child| child.role.is_puzzle() && child.has_boards();
        if self.has_emitted || self.children.iter().any(is_puzzle) {
            (self.key, self.skips_next) = (Some(Role::Other), true);
        }
    }

    pub(super) fn next_role(&self) -> Role {
        self.key.unwrap_or_default()
    }

    /// Whether a bracket cannot open here: an object needs a key first, and a row has only cells.
    pub(super) fn is_missing_closer(&self) -> bool {
        let is_cell = |child: &Child| matches!(child.value, Value::Cell(_)) && child.is_scalar;
        if self.is_object() {
            self.key.is_none()
        } else {
            self.children.len() >= cells::MIN_ROW_CELLS && self.children.iter().all(is_cell)
        }
    }

    pub(super) fn add(&mut self, mut value: Value, line: u64, is_scalar: bool) {
        if std::mem::take(&mut self.skips_next) {
            value = Value::Other('[');
        }
        self.item_count += match &value {
            Value::Boards(records) => records.len().max(1),
            _ => 1,
        };
        let role = self.key.take().unwrap_or_default();
        self.children.push(Child {
            value,
            line,
            role,
            is_scalar,
        });
    }

    pub(super) fn is_at_capacity(&self) -> bool {
        self.item_count >= MAX_ITEMS
    }

    pub(super) fn drop_children(&mut self) {
        self.dropped += self.children.drain(..).len();
        self.item_count = 0;
    }

    /// Takes out the records so far.
    pub(super) fn take_records(&mut self) -> Vec<Record> {
        if !self.is_collection() {
            if self.is_at_capacity() {
                self.drop_children();
            }
            return Vec::new();
        }
        let children = std::mem::take(&mut self.children);
        (self.item_count, self.has_emitted) = (0, true);
        if self.is_object() {
            self.select(children).unwrap_or_default()
        } else {
            into_records(children)
        }
    }

    fn is_collection(&self) -> bool {
        let is_entry =
            |child: &Child| child.has_boards() || matches!(child.value, Value::NoBoard(_));
        self.has_emitted || self.children.iter().any(is_entry)
    }

    /// `is_element` says that this frame is within an array.
    pub(super) fn into_value(mut self, is_element: bool) -> Value {
        let (line, is_broken, has_emitted) = (self.line, self.is_broken, self.has_emitted);
        let value = if self.closer == b')' && !has_emitted && self.is_wrapper() {
            self.children.swap_remove(0).value
        } else if self.is_object() {
            self.into_object()
        } else if self.is_collection() {
            self.into_collection(is_element)
        } else {
            self.into_cells()
        };
        match value {
            value if !is_broken || has_emitted => value,
            Value::Boards(records) if records.len() > 1 => Value::Boards(records),
            Value::Boards(_) => Value::damaged(line, Cause::Unbalanced),
            Value::Row(row) => Value::Row(row),
            _ => Value::NoBoard(Cause::Unbalanced),
        }
    }

    /// `Some(5)` and `array([...], dtype=int8)` stand for their first argument.
    fn is_wrapper(&self) -> bool {
        self.children.len() == 1 || (self.has_keys && self.children.len() == 2)
    }

    fn select(&self, members: Vec<Child>) -> Option<Vec<Record>> {
        match self.target {
            Target::Puzzles => select_records(members, self.line),
            Target::Attempts => select_attempts(members, self.line, self.needs_answer_key),
        }
    }

    fn into_object(mut self) -> Value {
        let is_cells = |child: &&Child| {
            (child.role.is_puzzle() || child.role == Role::Candidates)
                && matches!(child.value, Value::Boards(_) | Value::Row(_))
        };
        if self.has_variant && self.children.iter().filter(is_cells).count() > 1 {
            return Value::damaged(self.line, Cause::BoardBesideVariant);
        }
        let is_row = |child: &Child| matches!(child.value, Value::Row(row) if row.is_well_formed());
        if self.children.iter().filter(|child| is_row(child)).count() >= MIN_KEYED_ROWS
            && !self.is_collection()
        {
            // Keys may come in any order, so the rows cannot be trusted to be in theirs.
            return Value::damaged(self.line, Cause::UnknownLayout);
        }
        let cell_count = self
            .children
            .iter()
            .filter(|child| matches!(child.value, Value::Cell(_)))
            .count();
        let named = self.children.iter().find(|child| child.role.is_puzzle());
        let why_no_board = named.map(|child| child.value.why_no_board());
        let members = std::mem::take(&mut self.children);
        match (self.select(members), why_no_board) {
            (Some(records), _) => Value::Boards(records),
            (None, _) if self.has_emitted => Value::Boards(Vec::new()),
            (None, Some(cause)) => Value::NoBoard(cause),
            (None, None) if cell_count >= MIN_GIVENS => {
                Value::damaged(self.line, Cause::UnknownLayout)
            }
            (None, None) if cell_count > 0 => Value::CellObjects(1),
            (None, None) => Value::Other('{'),
        }
    }

    fn into_collection(mut self, is_element: bool) -> Value {
        // A row of a table, such as `[id, puzzle, solution]`, is one record.
        let is_puzzle = |child: &Child| child.has_boards() && !child.is_full_grid();
        let is_row =
            is_element && !self.has_emitted && self.children.iter().all(|child| child.is_scalar);
        if is_row && self.target == Target::Attempts {
            self.children.retain(Child::has_boards);
            if self.children.len() > 1 {
                return Value::damaged(self.line, Cause::UnnamedAttempt);
            }
        } else if is_row
            && self
                .children
                .iter()
                .filter(|child| is_puzzle(child))
                .count()
                == 1
        {
            self.children.retain(is_puzzle);
        }
        Value::Boards(into_records(self.children))
    }

    /// An array of cells or of rows.
    fn into_cells(self) -> Value {
        let values = || self.children.iter().map(|child| &child.value);
        let (line, count) = (self.line, self.children.len() + self.dropped);
        let row_count = values()
            .filter(|value| matches!(value, Value::Row(_)))
            .count();
        let cell_count = values().filter(|value| value.as_cell().is_ok()).count();
        let object_count = values()
            .map(|value| match value {
                Value::CellObjects(count) => *count,
                _ => 0,
            })
            .sum();
        let board = if object_count >= MIN_GIVENS {
            Err(Cause::UnknownLayout.into())
        } else if object_count > cell_count + row_count {
            return Value::CellObjects(object_count);
        } else if self.dropped > 0 {
            Err(Cause::CellCount(count).into())
        } else if row_count > cell_count {
            let as_row = |value: &Value| match value {
                Value::Row(row) => *row,
                other => std::iter::once(other.as_cell()).collect(),
            };
            let rows: Vec<Row> = values().map(as_row).collect();
            if rows.iter().map(|row| row.width).sum::<usize>() < cells::SMALLEST_BOARD_CELLS {
                return Value::Other('[');
            }
            row::assemble(&rows)
        } else if cell_count == 0 {
            return Value::Other('[');
        } else if count < MIN_BOARD_CELLS {
            return Value::Row(values().map(Value::as_cell).collect());
        } else {
            flat_board(values().map(Value::as_cell).collect())
        };
        Value::Boards(vec![Record::new(line, board)])
    }
}

/// The records of a list. A long run of cells in it is a board that has lost its brackets.
fn into_records(children: Vec<Child>) -> Vec<Record> {
    let is_digit =
        |child: &Child| matches!(child.value, Value::Cell(digits) if digits != Board::ALL_DIGITS);
    let is_cell = |child: &Child| matches!(child.value, Value::Cell(_));
    let (mut records, mut rest) = (Vec::new(), children.into_iter().peekable());
    while let Some(first) = rest.next() {
        if !is_cell(&first) {
            records.extend(first.into_records());
            continue;
        }
        let mut run = vec![first];
        run.extend(std::iter::from_fn(|| rest.next_if(is_cell)));
        if run.len() >= MIN_BOARD_CELLS && run.iter().any(is_digit) {
            let cells = run.iter().map(|child| child.value.as_cell());
            records.push(Record::new(run[0].line, flat_board(cells.collect())));
        } else {
            records.extend(run.into_iter().flat_map(Child::into_records));
        }
    }
    records
}

fn flat_board(cells: Vec<Result<DigitSet, char>>) -> Result<Board, Damage> {
    if let Some(side) = OTHER_SIDES
        .into_iter()
        .find(|side| side * side == cells.len())
    {
        return Err(Cause::Size(side).into());
    }
    if cells.len() != CELLS {
        return Err(Cause::CellCount(cells.len()).into());
    }
    let mut candidates = [Board::ALL_DIGITS; CELLS];
    for (cell, digits) in cells.into_iter().enumerate() {
        candidates[cell] = digits.map_err(|found| Cause::Stray { found, cell })?;
    }
    Ok(Board::from_candidates(candidates))
}
