//! One constraint, as a caller states it.

use super::definition::{Cells, Extra, Value};
use super::error::InvalidPuzzle;
use super::geometry::Geometry;
use super::kinds::ConstraintKind;
use super::machine::Machine;
use super::position::{MAX_CELL_COUNT, Position};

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
    /// The lengths of the groups or lines into which its cells are cut, in order. Empty for one.
    pub lengths: Vec<u32>,
    /// What the digit of each cell is multiplied by.
    pub weights: Vec<i32>,
    /// A regular expression, or the clue of a look-and-say cage.
    pub pattern: String,
    /// The machine of an automaton.
    pub machine: Option<Box<Machine>>,
    /// The branches of an `Or`, or the parts of an `And`.
    pub constraints: Vec<Constraint>,
}

impl Constraint {
    /// A constraint with no value and no digits. A rule of the whole board takes `[]` for `cells`.
    pub fn new(kind: ConstraintKind, cells: impl IntoIterator<Item = Position>) -> Self {
        Self {
            kind,
            cells: cells.into_iter().collect(),
            value: 0,
            digits: Vec::new(),
            lengths: Vec::new(),
            weights: Vec::new(),
            pattern: String::new(),
            machine: None,
            constraints: Vec::new(),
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

    /// Sets [`Constraint::lengths`].
    #[must_use]
    pub fn with_lengths(self, lengths: impl IntoIterator<Item = u32>) -> Self {
        let lengths = lengths.into_iter().collect();
        Self { lengths, ..self }
    }

    /// Sets [`Constraint::weights`].
    #[must_use]
    pub fn with_weights(self, weights: impl IntoIterator<Item = i32>) -> Self {
        let weights = weights.into_iter().collect();
        Self { weights, ..self }
    }

    /// Sets [`Constraint::pattern`].
    #[must_use]
    pub fn with_pattern(self, pattern: impl Into<String>) -> Self {
        let pattern = pattern.into();
        Self { pattern, ..self }
    }

    /// Sets [`Constraint::machine`].
    #[must_use]
    pub fn with_machine(self, machine: impl Into<Option<Machine>>) -> Self {
        let machine = machine.into().map(Box::new);
        Self { machine, ..self }
    }

    /// Sets [`Constraint::constraints`].
    #[must_use]
    pub fn with_constraints(self, constraints: impl IntoIterator<Item = Self>) -> Self {
        let constraints = constraints.into_iter().collect();
        Self {
            constraints,
            ..self
        }
    }

    /// Its cells as its lengths cut them, or else whole.
    #[doc(hidden)]
    pub fn groups(&self) -> impl Iterator<Item = &[Position]> {
        super::instance::cut(&self.cells, &self.lengths)
    }

    /// What it adds to the counts that [`Rules::check_counts`](super::Rules::check_counts) takes.
    #[doc(hidden)]
    pub fn counts(&self) -> [usize; 4] {
        let machine = self.machine.as_deref().map_or(0, Machine::len);
        let numbers = self.lengths.len() + self.weights.len() + self.pattern.len() + machine;
        add_counts(
            [1, self.cells.len(), self.digits.len(), numbers],
            &self.constraints,
        )
    }

    /// Whether it, or any constraint within it, has a kind that `is_wanted`.
    pub(crate) fn has_kind(&self, is_wanted: fn(ConstraintKind) -> bool) -> bool {
        is_wanted(self.kind) || self.constraints.iter().any(|it| it.has_kind(is_wanted))
    }

    /// If its kind takes a value, one above which all mean the same, on a board of this `size`.
    pub(crate) fn highest_value(&self, size: usize) -> Option<u64> {
        let weight = |index| {
            self.weights
                .get(index)
                .map_or(1, |&it: &i32| it.max(0) as u64)
        };
        let most = (0..self.cells.len()).map(weight).sum::<u64>() * size as u64;
        (self.kind.definition().value != Value::None).then_some(most)
    }

    /// What a message calls it: "the cage at r1c1".
    pub(crate) fn subject(&self) -> String {
        let noun = self.kind.definition().noun;
        match std::iter::successors(Some(self), |it| it.constraints.first())
            .find_map(|it| it.cells.first())
        {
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

    /// Whether it has the fields that its kind takes, and no others, on this board.
    pub(super) fn check_fields(&self, board: &Geometry) -> Result<(), InvalidPuzzle> {
        self.check_cells(board)?;
        let (kind, definition) = (self.kind, self.kind.definition());
        let invalid = |field: &str, cause: String| Err(InvalidPuzzle::new(field, cause));
        match (definition.value, self.value) {
            (Value::None, 1..) => return invalid("value", format!("{kind} takes no value")),
            (Value::OfDigits(_), 0) if board.shape.from_zero => {}
            (Value::Positive(meaning) | Value::OfDigits(meaning), 0) => {
                return invalid("value", format!("{kind} needs a value: {meaning}"));
            }
            _ => {}
        }
        match (definition.has_digits, self.digits.len()) {
            (false, 1..) => return invalid("digits", format!("{kind} takes no digits")),
            (true, 0) => return invalid("digits", format!("{kind} needs digits")),
            _ => {}
        }
        let extras = [
            (Extra::Weights, "weights", !self.weights.is_empty()),
            (Extra::Pattern, "pattern", !self.pattern.is_empty()),
            (Extra::Machine, "machine", self.machine.is_some()),
            (
                Extra::Constraints,
                "constraints",
                !self.constraints.is_empty(),
            ),
        ];
        for (extra, field, is_set) in extras {
            if is_set != (extra == definition.extra) {
                let verb = if is_set { "takes no" } else { "needs its" };
                return invalid(field, format!("{kind} {verb} {field}"));
            }
        }
        let (grouped, cells) = (
            self.lengths.iter().map(|&it| u64::from(it)).sum::<u64>(),
            self.cells.len(),
        );
        match self.lengths[..] {
            [] => {}
            _ if !definition.has_lengths => {
                return invalid("lengths", format!("{kind} takes no lengths"));
            }
            _ if grouped == cells as u64 && !self.lengths.contains(&0) => {}
            _ => {
                return invalid(
                    "lengths",
                    format!("each must be 1 or more, and they must sum to the {cells} cells"),
                );
            }
        }
        let is_foreign = |&digit: &u8| !board.digits.contains(digit.into());
        match self.digits.iter().position(is_foreign) {
            Some(index) => Err(foreign_digit(index, self.digits[index].into(), board)),
            None => Ok(()),
        }
    }

    fn check_cells(&self, board: &Geometry) -> Result<(), InvalidPuzzle> {
        let (kind, taken, count) = (self.kind, self.kind.definition().cells, self.cells.len());
        let wanted = match (taken, count) {
            (Cells::None | Cells::OfInner, 1..) => Some("no cells".into()),
            (Cells::Two, _) if count != 2 => Some("2 cells".into()),
            (Cells::Path, ..2) => Some("2 or more cells".into()),
            (Cells::Halves, _) if count == 0 || count % 2 == 1 => {
                Some("two lists of cells of one length".into())
            }
            (Cells::AtLeast(least) | Cells::Any(least), _) if count < least => {
                Some(format!("{least} or more cells"))
            }
            _ => None::<String>,
        };
        if let Some(wanted) = wanted {
            let cause = format!("{kind} takes {wanted}, and has {count}");
            return Err(InvalidPuzzle::new("cells", cause));
        }
        let mut seen = [0u64; MAX_CELL_COUNT / 64];
        for (index, &cell) in self.cells.iter().enumerate() {
            let foreign = || foreign_cell(index, cell.row().into(), cell.column().into(), board);
            let at = board.index(cell).ok_or_else(foreign)?;
            let may_return = match taken {
                Cells::Path => self.cells[..index].last() != Some(&cell),
                _ => matches!(taken, Cells::Halves | Cells::Any(_)),
            };
            if seen[at / 64] >> (at % 64) & 1 == 1 && !may_return {
                let field = format!("cells[{index}]");
                return Err(InvalidPuzzle::new(field, format!("{cell} is listed twice")));
            }
            seen[at / 64] |= 1 << (at % 64);
        }
        Ok(())
    }

    /// As [`Rules::read_constraint`](super::Rules::read_constraint).
    pub(super) fn from_numbers(
        kind: ConstraintKind,
        cells: impl IntoIterator<Item = (u32, u32)>,
        value: u32,
        digits: impl IntoIterator<Item = u32>,
        board: &Geometry,
    ) -> Result<Self, InvalidPuzzle> {
        let cell = |(index, (row, column)): (usize, (u32, u32))| {
            Position::of_numbers(row, column).ok_or_else(|| foreign_cell(index, row, column, board))
        };
        let digit = |(index, digit): (usize, u32)| {
            u8::try_from(digit).map_err(|_| foreign_digit(index, digit, board))
        };
        let (cells, digits) = (
            cells.into_iter().enumerate(),
            digits.into_iter().enumerate(),
        );
        let cells: Vec<_> = cells.map(cell).collect::<Result<_, _>>()?;
        let digits: Vec<_> = digits.map(digit).collect::<Result<_, _>>()?;
        Ok(Self {
            cells,
            value,
            digits,
            ..Self::new(kind, [])
        })
    }
}

/// `counts`, with those of `constraints` added.
pub(super) fn add_counts(counts: [usize; 4], constraints: &[Constraint]) -> [usize; 4] {
    let each = constraints.iter().map(Constraint::counts);
    each.fold(counts, |sum, more| {
        std::array::from_fn(|it| sum[it] + more[it])
    })
}

fn foreign_cell(index: usize, row: u32, column: u32, board: &Geometry) -> InvalidPuzzle {
    InvalidPuzzle::new(format!("cells[{index}]"), board.lacks(row, column))
}

fn foreign_digit(index: usize, digit: u32, board: &Geometry) -> InvalidPuzzle {
    let cause = format!("{digit} is not a digit {}", board.digits);
    InvalidPuzzle::new(format!("digits[{index}]"), cause)
}
