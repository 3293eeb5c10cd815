//! One item of ISS text, and the reading of its fields.

use sudokud_core::puzzle::Position;

use crate::error::{Cause, printable};
use crate::variants::draft::Draft;

const FORMAT: &str = "ISS";

#[derive(Clone)]
pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    pub(super) fields: Vec<&'a str>,
    /// How many rows down and columns right this copy of it is.
    pub(super) shift: [isize; 2],
}

impl Item<'_> {
    pub(super) fn fault(&self, detail: &str) -> Cause {
        let name = if self.name.is_empty() {
            "Given"
        } else {
            self.name
        };
        Cause::invalid(
            FORMAT,
            format!("'{}' is not well formed: {detail}", printable(name)),
        )
    }

    /// For fields that do not fit together, or are too few or too many.
    pub(super) fn malformed(&self) -> Cause {
        self.fault(&format!(
            "it does not take the fields '{}'",
            printable(&self.fields.join("~"))
        ))
    }

    pub(super) fn bad_field(&self, expected: &str, found: &str) -> Cause {
        self.fault(&format!(
            "expected {expected}, found '{}'",
            printable(found)
        ))
    }

    pub(super) fn number(&self, index: usize) -> Result<u32, Cause> {
        let field = self.fields.get(index).copied().unwrap_or_default();
        field.parse().map_err(|_| self.bad_field("a number", field))
    }

    /// Rows and columns above 9 are letters.
    pub(super) fn cell(&self, draft: &Draft, name: &str) -> Result<Position, Cause> {
        let line = |symbol: u8, shift| {
            let number = char::from(symbol).to_digit(36).filter(|&it| it > 0);
            number
                .and_then(|it| (it as usize).checked_add_signed(shift))
                .unwrap_or(0)
        };
        let cell = match *name.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => {
                draft.cell(line(row, self.shift[0]), line(column, self.shift[1]))
            }
            _ => None,
        };
        cell.ok_or_else(|| self.bad_field("a cell of the board", name))
    }

    /// The fields from the one at `first` on.
    pub(super) fn cells(&self, draft: &Draft, first: usize) -> Result<Vec<Position>, Cause> {
        self.cells_in(draft, self.fields.get(first..).unwrap_or_default())
    }

    pub(super) fn cells_in(&self, draft: &Draft, names: &[&str]) -> Result<Vec<Position>, Cause> {
        names.iter().map(|name| self.cell(draft, name)).collect()
    }

    /// The cells of a row or column such as `R3`, from the left or the top.
    pub(super) fn line(&self, draft: &Draft, name: &str) -> Result<Vec<Position>, Cause> {
        let number = name.get(1..).and_then(|it| it.parse().ok()).unwrap_or(0);
        let cells = match name.as_bytes().first() {
            Some(b'R') => draft.ray(draft.cell(number, 1), 0, 1),
            Some(b'C') => draft.ray(draft.cell(1, number), 1, 0),
            _ => Vec::new(),
        };
        let on_board = Some(cells).filter(|it| !it.is_empty());
        on_board.ok_or_else(|| self.bad_field("a row or column of the board", name))
    }

    pub(super) fn digits<'a>(
        &self,
        draft: &Draft,
        numbers: impl Iterator<Item = &'a str>,
    ) -> Result<Vec<u8>, Cause> {
        let digit = |field: &str| {
            let digit = field.parse().ok().and_then(|it| draft.digit(it));
            digit.ok_or_else(|| self.bad_field("a digit of the board", field))
        };
        let digits: Vec<_> = numbers.map(digit).collect::<Result<_, _>>()?;
        if digits.is_empty() {
            return Err(self.fault("a digit is missing"));
        }
        Ok(digits)
    }
}
