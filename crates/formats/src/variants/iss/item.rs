//! One item of ISS text, and the reading of its fields.

use sudokud_core::puzzle::Position;

use crate::error::{Cause, printable};
use crate::variants::draft::Draft;

const FORMAT: &str = "ISS";

/// Cells that lie in rows of their own: the board, or one set of variables.
pub(super) struct Group {
    /// How the names of its cells start. Empty for the board.
    pub(super) name: String,
    /// The index of its first cell.
    pub(super) first: usize,
    pub(super) count: usize,
    pub(super) columns: usize,
}

#[derive(Clone)]
pub(super) struct Item<'a> {
    pub(super) name: &'a str,
    pub(super) fields: Vec<&'a str>,
    /// How many rows down and columns right this copy of it is.
    pub(super) shift: [isize; 2],
    /// In the order of their cells: the board, any of a doppelganger, and the variables by name.
    pub(super) groups: &'a [Group],
}

pub(super) fn named<'a>(items: &'a [Item], name: &'a str) -> impl Iterator<Item = &'a Item<'a>> {
    items.iter().filter(move |item| item.name == name)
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

    pub(super) fn cell(&self, draft: &Draft, name: &str) -> Result<Position, Cause> {
        let cell = self
            .unshifted(draft, name)
            .and_then(|it| self.moved(draft, it, self.shift));
        cell.ok_or_else(|| self.bad_field("a cell of the board", name))
    }

    /// Rows and columns above 9 are letters. A variable that is alone has no number.
    fn unshifted(&self, draft: &Draft, name: &str) -> Option<Position> {
        let line = |symbol: u8| char::from(symbol).to_digit(36).map(|it| it as usize);
        if let [b'R' | b'r', row, b'C' | b'c', column] = *name.as_bytes() {
            return draft.cell(line(row)?, line(column)?);
        }
        let prefix = name.trim_end_matches(|it: char| it.is_ascii_digit());
        let place = match prefix.starts_with('V') {
            true => self
                .groups
                .binary_search_by_key(&prefix, |it| &it.name)
                .ok(),
            false => self.groups.iter().take(4).position(|it| it.name == prefix),
        };
        let group = &self.groups[place.filter(|&it| it > 0)?];
        let index = match (&name[prefix.len()..], group.count) {
            ("", 1) => 0,
            (number, count) => number
                .parse::<usize>()
                .ok()?
                .checked_sub(1)
                .filter(|&it| it < count)?,
        };
        Some(draft.rules.position(group.first + index))
    }

    /// The group of `cell`, and its index in that.
    pub(super) fn place(&self, draft: &Draft, cell: Position) -> Option<(&Group, usize)> {
        let index = draft.rules.index(cell)?;
        let group = &self.groups[self
            .groups
            .partition_point(|it| it.first <= index)
            .checked_sub(1)?];
        Some((group, index - group.first))
    }

    /// The cell of the same group that is so many rows `down` and columns to the `right`.
    pub(super) fn moved(
        &self,
        draft: &Draft,
        cell: Position,
        [down, right]: [isize; 2],
    ) -> Option<Position> {
        let (group, index) = self.place(draft, cell)?;
        let row = (index / group.columns).checked_add_signed(down)?;
        let column = (index % group.columns).checked_add_signed(right)?;
        let index = row * group.columns + column;
        (column < group.columns && index < group.count)
            .then(|| draft.rules.position(group.first + index))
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
        if self.shift != [0; 2] {
            return Err(Cause::unsupported(&format!(
                "{} within Replicate",
                self.name
            )));
        }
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
