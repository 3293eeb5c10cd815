//! The rows of a grid, and the board that nine of them make.

use super::cells::{self, OTHER_SIDES};
use super::error::{Cause, Damage};
use sudokud_core::board::Board;
use sudokud_core::puzzle::{DigitSet, MAX_SIZE, MIN_SIZE, Position};

/// A row, which may be damaged.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Row {
    /// The first nine cells.
    pub(super) cells: [DigitSet; 9],
    /// How many cells there are, strays included.
    pub(super) width: usize,
    /// The highest digit among all the cells, or 0.
    highest: u8,
    /// The first thing that is not a cell, and its column from 0.
    stray: Option<(u8, char)>,
}

impl Row {
    pub(super) const BLANK: Self = Self {
        cells: [Board::ALL_DIGITS; 9],
        width: 9,
        highest: 0,
        stray: None,
    };

    /// A row with one cell for each character.
    pub(super) fn from_characters(characters: impl Iterator<Item = char>) -> Self {
        let cell = |found: char| cells::parse_cell(found.encode_utf8(&mut [0; 4])).ok_or(found);
        characters.map(cell).collect()
    }

    pub(super) fn is_well_formed(&self) -> bool {
        self.width == 9 && self.stray.is_none()
    }

    pub(super) fn has_marks(&self) -> bool {
        self.cells
            .iter()
            .any(|digits| (2..9).contains(&digits.len()))
    }

    /// Why this row alone is no board.
    pub(super) fn too_few_cells(&self) -> Cause {
        if usize::from(self.highest) > self.width.isqrt() {
            Cause::CutShort(self.width)
        } else {
            Cause::CellCount(self.width)
        }
    }

    /// Why this row cannot be row `index`, from 0, of a board.
    pub(super) fn damage(&self, index: usize) -> Option<Cause> {
        let (row, found) = (index + 1, self.width);
        match self.stray {
            Some((column, found)) if column < 9 => Some(Cause::Stray {
                found,
                cell: index * 9 + usize::from(column),
            }),
            _ => (found != 9).then_some(Cause::RowWidth { row, found }),
        }
    }
}

/// Collects cells, and characters that stand where a cell should.
impl FromIterator<Result<DigitSet, char>> for Row {
    fn from_iter<I: IntoIterator<Item = Result<DigitSet, char>>>(cells: I) -> Self {
        let mut row = Self::default();
        for cell in cells {
            match (row.cells.get_mut(row.width), cell) {
                (Some(place), Ok(digits)) => *place = digits,
                (Some(_), Err(found)) => row.stray = row.stray.or(Some((row.width as u8, found))),
                (None, _) => {}
            }
            row.highest = row
                .highest
                .max(cell.ok().and_then(DigitSet::single).unwrap_or(0));
            row.width += 1;
        }
        row
    }
}

/// The board that `rows` make.
pub(super) fn assemble(rows: &[Row]) -> Result<Board, Damage> {
    let side = rows.first().map_or(0, |row| row.width);
    let is_uniform = rows.iter().all(|row| row.width == side);
    let first_damage = || {
        rows.iter()
            .enumerate()
            .find_map(|(index, row)| row.damage(index))
    };
    let cause = match rows.len() {
        1 => rows[0].too_few_cells(),
        count if is_uniform && OTHER_SIDES.contains(&side) && count != 9 => Cause::Size(side),
        count
            if is_uniform
                && count == side
                && (MIN_SIZE..=MAX_SIZE).contains(&side)
                && side != 9 =>
        {
            Cause::Size(side)
        }
        9 => match first_damage() {
            Some(cause) => cause,
            None => {
                let cell = |cell: Position| rows[cell.index(9) / 9].cells[cell.index(9) % 9];
                return Ok(Board::from_candidates(std::array::from_fn(|index| {
                    cell(Position::at(index, 9))
                })));
            }
        },
        count => Cause::RowCount(count),
    };
    Err(cause.into())
}
