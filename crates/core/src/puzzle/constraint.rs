//! One constraint, as a caller states it.

use super::definition::{Cells, Value};
use super::error::InvalidPuzzle;
use super::kinds::ConstraintKind;
use super::position::{MAX_SIZE, Position};

/// A rule beyond rows, columns and regions. Its kind says which other fields it takes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Constraint {
    /// What it demands.
    pub kind: ConstraintKind,
    /// Its cells. For a line, in order along it.
    pub cells: Vec<Position>,
    /// A sum, a difference, a ratio or the length of a pill.
    pub value: u32,
    /// The digits that must occur, or the tuples of a table.
    pub digits: Vec<u8>,
}

impl Constraint {
    /// A constraint with no value and no digits. A rule of the whole board takes `[]` for `cells`.
    pub fn new(kind: ConstraintKind, cells: impl IntoIterator<Item = Position>) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            value: 0,
            digits: Vec::new(),
        }
    }

    /// Sets [`Constraint::value`].
    #[must_use]
    pub fn with_value(self, value: u32) -> Self {
        Self { value, ..self }
    }

    /// Sets [`Constraint::digits`].
    #[must_use]
    pub fn with_digits(self, digits: impl IntoIterator<Item = u8>) -> Self {
        let digits = digits.into_iter().collect();
        Self { digits, ..self }
    }

    /// What a message calls it: "the cage at r1c1".
    pub(crate) fn subject(&self) -> String {
        let noun = self.kind.definition().noun;
        match self.cells.first() {
            Some(first) => format!("the {noun} at {first}"),
            None => format!("the {noun}"),
        }
    }

    /// Its subject, and its value if its kind takes one: "the cage at r1c1, with value 7".
    pub fn description(&self) -> String {
        match self.kind.definition().value {
            Value::None => self.subject(),
            _ => format!("{}, with value {}", self.subject(), self.value),
        }
    }

    /// Whether it has the fields that its kind takes, and no others, on a board of this `size`.
    pub(super) fn check_fields(&self, size: usize) -> Result<(), InvalidPuzzle> {
        self.check_cells(size)?;
        let (kind, definition) = (self.kind, self.kind.definition());
        let invalid = |field: &str, cause: String| Err(InvalidPuzzle::new(field, cause));
        match (definition.value, self.value) {
            (Value::None, 1..) => return invalid("value", format!("{kind} takes no value")),
            (Value::Positive(meaning), 0) => {
                return invalid("value", format!("{kind} needs a value: {meaning}"));
            }
            _ => {}
        }
        match (definition.has_digits, self.digits.len()) {
            (false, 1..) => return invalid("digits", format!("{kind} takes no digits")),
            (true, 0) => return invalid("digits", format!("{kind} needs digits")),
            _ => {}
        }
        let is_foreign = |&digit: &u8| !(1..=size).contains(&digit.into());
        match self.digits.iter().position(is_foreign) {
            Some(index) => Err(foreign_digit(index, self.digits[index].into(), size)),
            None => Ok(()),
        }
    }

    fn check_cells(&self, size: usize) -> Result<(), InvalidPuzzle> {
        let (kind, taken, count) = (self.kind, self.kind.definition().cells, self.cells.len());
        let wanted = match (taken, count) {
            (Cells::None, 1..) => Some("no cells".into()),
            (Cells::Two, _) if count != 2 => Some("2 cells".into()),
            (Cells::Path, ..2) => Some("2 or more cells".into()),
            (Cells::Halves, _) if count == 0 || count % 2 == 1 => {
                Some("two lists of cells of one length".into())
            }
            (Cells::AtLeast(least), _) if count < least => Some(format!("{least} or more cells")),
            _ => None::<String>,
        };
        if let Some(wanted) = wanted {
            let cause = format!("{kind} takes {wanted}, and has {count}");
            return Err(InvalidPuzzle::new("cells", cause));
        }
        let mut seen_columns = [0u32; MAX_SIZE + 1];
        for (index, &cell) in self.cells.iter().enumerate() {
            if !cell.is_on_board(size) {
                return Err(foreign_cell(
                    index,
                    cell.row().into(),
                    cell.column().into(),
                    size,
                ));
            }
            let seen = &mut seen_columns[usize::from(cell.row())];
            let may_return = match taken {
                Cells::Path => self.cells[..index].last() != Some(&cell),
                _ => taken == Cells::Halves,
            };
            if *seen >> cell.column() & 1 == 1 && !may_return {
                let field = format!("cells[{index}]");
                return Err(InvalidPuzzle::new(field, format!("{cell} is listed twice")));
            }
            *seen |= 1 << cell.column();
        }
        Ok(())
    }

    /// From the numbers of a message or a file, of any size. [`Rules`](super::Rules) checks the rest.
    #[doc(hidden)]
    pub fn from_numbers(
        kind: ConstraintKind,
        cells: impl IntoIterator<Item = (u32, u32)>,
        value: u32,
        digits: impl IntoIterator<Item = u32>,
        size: usize,
    ) -> Result<Self, InvalidPuzzle> {
        let cell = |(index, (row, column)): (usize, (u32, u32))| {
            let lines = u8::try_from(row).ok().zip(u8::try_from(column).ok());
            let cell = lines.and_then(|(row, column)| Position::new(row, column));
            cell.ok_or_else(|| foreign_cell(index, row, column, size))
        };
        let digit = |(index, digit): (usize, u32)| {
            u8::try_from(digit).map_err(|_| foreign_digit(index, digit, size))
        };
        let (cells, digits) = (
            cells.into_iter().enumerate(),
            digits.into_iter().enumerate(),
        );
        Ok(Self {
            kind,
            cells: cells.map(cell).collect::<Result<_, _>>()?,
            value,
            digits: digits.map(digit).collect::<Result<_, _>>()?,
        })
    }
}

fn foreign_cell(index: usize, row: u32, column: u32, size: usize) -> InvalidPuzzle {
    let cause = format!("r{row}c{column} is off the board: rows and columns go from 1 to {size}");
    InvalidPuzzle::new(format!("cells[{index}]"), cause)
}

fn foreign_digit(index: usize, digit: u32, size: usize) -> InvalidPuzzle {
    let cause = format!("{digit} is not a digit from 1 to {size}");
    InvalidPuzzle::new(format!("digits[{index}]"), cause)
}
